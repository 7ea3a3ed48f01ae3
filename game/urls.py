from django.urls import path

from game import pages
from game.api import views

urlpatterns = [
    path("", pages.page("game/game.html"), name="game"),
    path("archive", pages.page("game/archive.html"), name="archive"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("service-worker.js", pages.service_worker, name="service-worker"),
    path("api/daily", views.Daily.as_view()),
    path("api/guess", views.Guess.as_view()),
    path("api/play-again", views.PlayAgain.as_view()),
    path("api/validate/<str:word>", views.Validate.as_view()),
    path("api/challenge/<int:id>", views.Challenge.as_view()),
]
