"""The routes of the solver tool, the review and the openers."""

from django.urls import path

from solver import views

urlpatterns = [
    path("solver", views.Solver.as_view(), name="solver"),
    path("api/review", views.Review.as_view()),
    path("api/openers", views.Openers.as_view()),
]
