"""The routes that every word bank has, below its code."""

from django.urls import include, path

urlpatterns = [
    path("", include("game.urls")),
    path("", include("solver.urls")),
    path("", include("radar.urls")),
]
