"""The scripts' translations."""

import re
from typing import Any

from django.http import HttpResponse
from django.views.i18n import JavaScriptCatalog

from wordle_site.hosting.static_files import UNSENT


class Catalog(JavaScriptCatalog):
    """Django's catalogue, made smaller: it is part of the first load."""

    packages = ["wordle_site"]

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        response = super().render_to_response(context, **kwargs)
        script = UNSENT.sub(b"", response.content)
        response.content = re.sub(rb"\\u(0[1-7]..)", lambda m: chr(int(m[1], 16)).encode(), script)
        return response
