from django.urls import path

from game.views import page
from radar import views

urlpatterns = [
    path("radar", page("radar/radar.html"), name="radar"),
    path("api/radar/daily", views.Daily.as_view()),
    path("api/radar/practice", views.Practice.as_view()),
    path("api/radar/play", views.Play.as_view()),
]
