"""The site as players see it: its name, and which banks it has."""

from contextvars import ContextVar
from dataclasses import dataclass

from game.languages import ENGLISH, LANGUAGES, Language
from game.models import Bank, Site

# The bank that the request's address picked.
active: ContextVar[Language] = ContextVar("active", default=ENGLISH)


@dataclass(frozen=True)
class Catalogue:
    site: Site
    codes: list[str]  # of every bank, since players keep their games in a closed one
    open: dict[str, Language]
    offered: list[Language]
    front: Language
    credits: dict[str, str]

    def prefix(self, language: Language) -> str:
        """Of a bank's addresses. English needs none while the front page leads to it."""
        return "" if language.code == self.front.code == ENGLISH.code else f"/{language.code}"

    def name_with(self, language: Language) -> list[str]:
        """The site's name and then the bank's, unless that only says what its letters do."""
        is_plain = language.name in (self.site.name, *(own.name for own in LANGUAGES.values()))
        return [self.site.name] if is_plain else [self.site.name, language.name]


def load() -> Catalogue:
    site, rows, records = Site.load(), Bank.objects.rows(), Bank.objects.languages()
    shown = [row for row in rows if not row.closed and row.pk in records]
    offered = [records[row.pk] for row in shown if row.offered]
    front = min(offered or records.values(), key=lambda language: language.code != site.front)
    return Catalogue(
        site=site,
        codes=list(records),
        open={row.pk: records[row.pk] for row in shown},
        offered=offered,
        front=front,
        credits={row.pk: row.credit for row in shown if row.credit},
    )
