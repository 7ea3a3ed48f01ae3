"""Django's lists pass any lookup in the address to the database, where many fail or crawl."""

import re

from django.core.exceptions import BadRequest
from django.http import HttpRequest

# All that the admin's own links use. The second kind is in the list of lock-outs.
LOOKUP = re.compile(
    r"_?[a-z]+(_[a-z]+)*((__id)?__(exact|isnull))?|attempt_time__(year|month|day|gte|lt)"
)
LONGEST = 200


def check(request: HttpRequest) -> None:
    for name, values in request.GET.lists():
        longest = 10 * LONGEST if name == "_changelist_filters" else LONGEST
        if not LOOKUP.fullmatch(name) or len(values) > 30:
            raise BadRequest
        if any(len(value) > longest or "\0" in value for value in values):
            raise BadRequest
