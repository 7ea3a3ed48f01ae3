"""The players' pages. They are the same for everyone, since all state is in the browser."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.banks.catalogue import active


def page(template: str, content_type: str | None = None) -> Callable[..., HttpResponse]:
    @require_safe
    @gzip_page
    @cache_control(no_cache=True)
    def view(request: HttpRequest) -> HttpResponse:
        response = render(request, template, content_type=content_type)
        # Django's own mark for a page that may be framed. Our security policy obeys it too.
        response.xframe_options_exempt = active.get().embeddable
        return response

    return view


manifest = page("game/manifest.json", "application/manifest+json")
# Not a static file: a service worker controls only the paths below its own.
service_worker = page("game/service-worker.txt", "text/javascript")
