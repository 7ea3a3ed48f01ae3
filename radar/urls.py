"""The addresses of Radar's page and API."""

from django.urls import path

from radar import views

urlpatterns = [
    path("radar", views.page, name="radar"),
    path("api/radar/daily", views.Daily.as_view()),
    path("api/radar/practice", views.Practice.as_view()),
    path("api/radar/play", views.Play.as_view()),
]
