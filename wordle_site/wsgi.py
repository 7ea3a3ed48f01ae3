"""The whole site, for any WSGI server: it prepares its own data, and does its own chores."""

import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import django
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
django.setup(set_prefix=False)

from game import snapshots  # noqa: E402 (these need the models)
from wordle_site.serving import caretaker  # noqa: E402

call_command("prepare", to_serve=True)
snapshots.keep_fresh()
connections.close_all()  # the server may fork now, and neither these nor a thread survive that
_django = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    caretaker.start_once()
    # Django reads this header's parameters outside its error handling, where one such as
    # charset=hex would cause a 500. The site needs none but a form's boundary.
    if "CONTENT_TYPE" in environ:
        environ["CONTENT_TYPE"] = re.sub(r";(?!\s*boundary=)[^;]*", "", environ["CONTENT_TYPE"])
    return _django(environ, start_response)
