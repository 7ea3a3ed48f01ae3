"""The address picks the word bank, and the bank picks the language of the page."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils import translation

from game.banks import snapshots
from game.banks.catalogue import ROOT_BANK, active
from game.banks.config import BankConfig
from wordle_site.middleware import Handler

BANK_URLS = "wordle_site.bank_urls"
FRONT_PAGES = "/", "/about", "/about/"
# A link to the root with one of these was made in the English game.
GAME_LINKS = {"date", "challenge", "today", "practice", "game"}


def select_bank(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        catalogue = snapshots.catalogue()
        front = catalogue.front
        path = request.path_info
        if path in FRONT_PAGES and front.code != ROOT_BANK and not GAME_LINKS & set(request.GET):
            return HttpResponseRedirect(f"/{front.code}{path}")
        config, request.path_info = split(path)
        # The path still has the code of a bank that is off the site, whose players get the error.
        interface = catalogue.configs.get(request.path_info[1:].partition("/")[0], config).interface
        if path.startswith("/admin/"):  # all banks share the admin, so a cookie picks its language
            interface = translation.get_language_from_request(request)
        token = active.set(config)
        try:
            with translation.override(interface):
                response = get_response(request)
        finally:
            active.reset(token)
        response.headers.setdefault("Content-Language", interface)
        return response

    return middleware


def split(path: str) -> tuple[BankConfig, str]:
    """Returns the bank that answers, and the path to resolve.

    A path that is no route of an open bank keeps its code, so that it ends in a 404.
    """
    catalogue = snapshots.catalogue()
    code, _, rest = path[1:].partition("/")
    if code in catalogue.open:
        if _is_bank_route(f"/{rest}"):
            return catalogue.open[code], f"/{rest}"
        return catalogue.open[code], path
    if ROOT_BANK in catalogue.open:
        if code == "api" or _is_bank_route(path):
            return catalogue.open[ROOT_BANK], path
    elif _is_bank_route(path):
        return catalogue.front, f"/{ROOT_BANK}{path}"
    return catalogue.front, path


def _is_bank_route(path: str) -> bool:
    return bool(is_valid_path(path.removesuffix("/") or "/", BANK_URLS))
