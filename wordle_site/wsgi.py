import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")

_django = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Django reads this header's parameters outside its error handling, where one such as
    # charset=hex would cause a 500. The site needs none but a form's boundary.
    if "CONTENT_TYPE" in environ:
        environ["CONTENT_TYPE"] = re.sub(r";(?!\s*boundary=)[^;]*", "", environ["CONTENT_TYPE"])
    return _django(environ, start_response)
