"""Keeps any one visitor, and the pages that can wait for the database, from stalling players."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from game.api.clients import client_key_of
from game.api.errors import too_many_requests


class Allowance(NamedTuple):
    share: float  # of a core
    savings: float  # the seconds that it can save up


# An address has two accounts, so that its reviews never cost it a guess. Each is enough for a
# school of 150, as the benchmark `school` shows.
PLAY, ADVICE = Allowance(0.1, 8), Allowance(0.3, 10)
COSTLY, COSTLY_AT_ONCE = ("/solver", "/api/review", "/api/openers"), 2
PER_BYTE = 1e-8  # seconds: reading a body happens before any thread's clock starts
THREADS, FOR_PLAYERS = 8, 3
MOST_ADDRESSES = 10_000


@dataclass
class Account:
    allowance: Allowance
    balance: float
    at: float
    costly: int = 0  # requests under way

    def settle(self, cost: float = 0) -> float:
        now = time.monotonic()
        share, savings = self.allowance
        self.balance = min(self.balance + share * (now - self.at), savings) - cost
        self.at = now
        return self.balance


class RateLimitMiddleware:
    """Charges each address for the processor time of its requests, legal or not."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.accounts: dict[tuple[str, bool], Account] = {}
        self.lock = threading.Lock()
        self.waiting_room = threading.Semaphore(THREADS - FOR_PLAYERS)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.THROTTLE:
            return self._answer(request)
        is_page = request.method == "GET" and "/api/" not in request.path
        costly = not is_page and request.path.rstrip("/").endswith(COSTLY)
        with self.lock:
            account = self._account(client_key_of(request), costly)
            short = -account.settle()
            if short > 0 or (costly and account.costly >= COSTLY_AT_ONCE):
                wait = max(math.ceil(short / account.allowance.share), 1)
                return _refuse(request, 429, too_many_requests(wait), wait)
            account.costly += costly
        began = time.thread_time()
        try:
            return self._answer(request)
        finally:
            cost = time.thread_time() - began + _size(request) * PER_BYTE
            with self.lock:
                account.costly -= costly
                account.settle(0 if _is_curator(request) else cost)

    def _answer(self, request: HttpRequest) -> HttpResponse:
        if not request.path.startswith("/admin/"):
            return self.get_response(request)
        if not self.waiting_room.acquire(blocking=False):
            return _refuse(request, 503, _("The desk is busy with other requests. Try again."), 5)
        try:
            return self.get_response(request)
        finally:
            self.waiting_room.release()

    def _account(self, address: str, costly: bool) -> Account:
        allowance = ADVICE if costly else PLAY
        new = Account(allowance, allowance.savings, time.monotonic())
        # It goes last, so that the first is the one unseen for longest.
        account = self.accounts[address, costly] = self.accounts.pop((address, costly), new)
        if len(self.accounts) > MOST_ADDRESSES:
            del self.accounts[next(iter(self.accounts))]
        return account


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
