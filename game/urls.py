"""The addresses of the main game's pages and API."""

from django.urls import path

from game import views
from game.api import views as api

urlpatterns = [
    path("", views.page("game/game.html"), name="game"),
    path("archive", views.page("game/archive.html"), name="archive"),
    path("about", views.page("game/about.html"), name="about"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("api/daily", api.Daily.as_view()),
    path("api/guess", api.Guess.as_view()),
    path("api/give-up", api.GiveUp.as_view()),
    path("api/play-again", api.PlayAgain.as_view()),
    path("api/validate/<str:word>", api.Validate.as_view()),
    path("api/challenge/<int:id>", api.Challenge.as_view()),
]
