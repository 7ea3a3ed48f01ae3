"""The routes of the whole site. Those of each word bank are in bank_urls.py."""

from django.contrib import admin
from django.urls import include, path

from game.views import service_worker
from wordle_site.schema import Schema
from wordle_site.serving import health

urlpatterns = [
    path("admin/", admin.site.urls),
    path("healthz", health.report),
    path("api/schema", Schema.as_view()),
    path("service-worker.js", service_worker),
    path("", include("wordle_site.bank_urls")),  # routing.py takes the bank's code off the path
]

handler400 = "wordle_site.error_pages.bad_request"
handler403 = "wordle_site.error_pages.forbidden"
handler404 = "wordle_site.error_pages.not_found"
handler500 = "wordle_site.error_pages.server_error"
