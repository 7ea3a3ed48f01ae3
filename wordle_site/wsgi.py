"""The site, for any WSGI server. It prepares its own data and runs its own background tasks."""

import os
import re
import sys
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
django.setup(set_prefix=False)

from game.banks import snapshots  # noqa: E402 (these need the models)
from wordle_site.serving import background, first_admin  # noqa: E402

call_command("prepare", to_serve=True)
if problem := first_admin.make_from_environment():
    print(problem, file=sys.stderr)
if sys.argv[1:2] != ["serve"] and first_admin.is_needed():  # `serve` says it, with its address
    print(first_admin.invitation(""), file=sys.stderr)
snapshots.refresh()
connections.close_all()  # the server may fork now, which connections and threads do not survive
_django = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    background.start_once()
    if settings.HTTPS:  # such a site is reached through a proxy that speaks TLS
        environ["wsgi.url_scheme"] = "https"
    # Django reads this header's parameters outside its error handling, where one such as
    # charset=hex would cause a 500. The site needs none but a form's boundary.
    if "CONTENT_TYPE" in environ:
        environ["CONTENT_TYPE"] = re.sub(r";(?!\s*boundary=)[^;]*", "", environ["CONTENT_TYPE"])
    return _django(environ, start_response)
