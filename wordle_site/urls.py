from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page
from django.views.i18n import JavaScriptCatalog

from wordle_site.hosting import health
from wordle_site.schema import Schema

catalog = JavaScriptCatalog.as_view(packages=["wordle_site"])

urlpatterns = [
    path("admin/", admin.site.urls),
    path("healthz", health.report),
    path("api/schema", Schema.as_view()),
    *i18n_patterns(
        path("", include("game.urls")),
        path("", include("solver.urls")),
        path("", include("radar.urls")),
        path("catalog.js", gzip_page(conditional_page(catalog)), name="catalog"),
        prefix_default_language=False,
    ),
]

handler400 = "wordle_site.error_pages.bad_request"
handler403 = "wordle_site.error_pages.forbidden"
handler404 = "wordle_site.error_pages.not_found"
handler500 = "wordle_site.error_pages.server_error"
