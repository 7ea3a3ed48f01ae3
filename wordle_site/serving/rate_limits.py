"""Keeps any one address, and admin pages that wait for the database, from stalling players."""

import math
import threading
import time
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from game.api.clients import client_key_of
from game.api.errors import too_many_requests
from wordle_site.middleware import Handler


class Allowance(NamedTuple):
    share: float  # of a core
    savings: float  # the seconds that an address can save up
    at_once: float  # requests


# An address has two accounts, so that its reviews never cost it a guess. Each is enough for a
# school of 150, as the benchmark `school` shows.
PLAY = Allowance(share=0.1, savings=8, at_once=math.inf)
ADVICE = Allowance(share=0.2, savings=8, at_once=2)
ADVICE_PATHS = "/solver", "/api/review", "/api/openers"
SECONDS_PER_BYTE = 1e-8  # a body is read before any thread's clock starts
THREADS, THREADS_FOR_PLAYERS = 8, 3
MOST_ACCOUNTS = 10_000


@dataclass
class Account:
    allowance: Allowance
    balance: float  # seconds of processor time
    updated: float
    under_way: int = 0
    running: threading.Lock = field(default_factory=threading.Lock)

    def charge(self, seconds: float) -> None:
        """Also adds what it has earned since the last charge."""
        now = time.monotonic()
        earned = self.allowance.share * (now - self.updated)
        self.balance = min(self.balance + earned, self.allowance.savings) - seconds
        self.updated = now

    def wait(self) -> int:
        """The seconds until it may send another request, or 0."""
        self.charge(0)
        if self.balance < 0:
            return math.ceil(-self.balance / self.allowance.share)
        return 1 if self.under_way >= self.allowance.at_once else 0


class RateLimitMiddleware:
    """Charges each address for the processor time of its requests, legal or not."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.accounts: dict[tuple[str, Allowance], Account] = {}
        self.lock = threading.Lock()
        self.admin_threads = threading.Semaphore(THREADS - THREADS_FOR_PLAYERS)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.THROTTLE:
            return self._answer(request)
        allowance = _allowance_for(request)
        with self.lock:
            account = self._account(client_key_of(request), allowance)
            if wait := account.wait():
                return _refuse(request, 429, too_many_requests(wait), wait)
            account.under_way += 1
        began = time.thread_time()
        try:
            # An address's advice runs in turn, since each busy thread slows everybody's guesses.
            with account.running if allowance is ADVICE else nullcontext():
                return self._answer(request)
        finally:
            seconds = time.thread_time() - began + _size(request) * SECONDS_PER_BYTE
            with self.lock:
                account.under_way -= 1
                account.charge(0 if _is_curator(request) else seconds)

    def _answer(self, request: HttpRequest) -> HttpResponse:
        if not request.path.startswith("/admin/"):
            return self.get_response(request)
        if not self.admin_threads.acquire(blocking=False):
            return _refuse(request, 503, _("The desk is busy with other requests. Try again."), 5)
        try:
            return self.get_response(request)
        finally:
            self.admin_threads.release()

    def _account(self, client: str, allowance: Allowance) -> Account:
        account = self.accounts.pop((client, allowance), None)
        if account is None:
            account = Account(allowance, allowance.savings, time.monotonic())
        # It goes last, so that the first is the one that has been unused for longest.
        self.accounts[client, allowance] = account
        if len(self.accounts) > MOST_ACCOUNTS:
            del self.accounts[next(iter(self.accounts))]
        return account


def _allowance_for(request: HttpRequest) -> Allowance:
    is_page = request.method == "GET" and "/api/" not in request.path
    return ADVICE if not is_page and request.path.rstrip("/").endswith(ADVICE_PATHS) else PLAY


def _is_curator(request: Any) -> bool:
    """Only if the request has looked the user up already, which takes a query."""
    return bool(getattr(getattr(request, "_cached_user", None), "is_staff", False))


def _size(request: HttpRequest) -> int:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    return int(length) if length.isdecimal() and len(length) < 10 else 0


def _refuse(request: HttpRequest, status: int, message: str, wait: int) -> HttpResponse:
    """With no template, since a refusal must cost next to nothing."""
    headers = {"Retry-After": str(wait)}
    if "text/html" in request.headers.get("Accept", "") and "/api/" not in request.path:
        return HttpResponse(message, "text/plain; charset=utf-8", status, headers=headers)
    return JsonResponse({"error": message}, status=status, headers=headers)
