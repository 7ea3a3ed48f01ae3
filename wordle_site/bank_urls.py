"""The routes that every word bank has, below its code."""

from django.urls import include, path
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page
from django.views.i18n import JavaScriptCatalog

catalog = JavaScriptCatalog.as_view(packages=["wordle_site"])

urlpatterns = [
    path("", include("game.urls")),
    path("", include("solver.urls")),
    path("", include("radar.urls")),
    path("catalog.js", gzip_page(conditional_page(catalog)), name="catalog"),
]
