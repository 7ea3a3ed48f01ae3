"""The site as players see it: its name, and which banks it has."""

from contextvars import ContextVar
from dataclasses import dataclass, replace

from game.banks.config import ENGLISH, LANGUAGES, Language
from game.models import Bank, Site

# The bank that the request's address picked.
active: ContextVar[Language] = ContextVar("active", default=ENGLISH)


@dataclass(frozen=True)
class Catalogue:
    site: Site
    languages: dict[str, Language]  # of every bank, since players keep their games in a closed one
    revisions: dict[str, int]
    ranked: dict[str, str]  # each bank's last ranking's fingerprint
    open: dict[str, Language]
    offered: list[Language]
    front: Language
    credits: dict[str, str]

    def revision_of(self, language: Language) -> tuple[int | None, int | None]:
        """It changes with the bank, and with the one that it is like."""
        return self.revisions.get(language.code), self.revisions.get(language.like)

    def prefix(self, language: Language) -> str:
        """Of a bank's addresses. English needs none while the front page leads to it."""
        return "" if language.code == self.front.code == ENGLISH.code else f"/{language.code}"

    def name_with(self, language: Language) -> list[str]:
        """The site's name and then the bank's, unless that only says what its letters do."""
        is_plain = language.name in (self.site.name, *(own.name for own in LANGUAGES.values()))
        return [self.site.name] if is_plain else [self.site.name, language.name]


def load(held: Catalogue | None = None) -> Catalogue:
    """If no bank has changed since the one that is `held`, one query tells so for them all."""
    site = Site.load()
    if held and held.revisions == dict(Bank.objects.values_list("pk", "revision")):
        return replace(held, site=site) if site.front == held.site.front else load()
    rows = Bank.objects.rows()
    records = {row.pk: row.record for row in rows}
    shown = [row for row in rows if not row.closed]
    offered = [records[row.pk] for row in shown if row.offered]
    front = min(offered or records.values(), key=lambda language: language.code != site.front)
    return Catalogue(
        site=site,
        languages=records,
        revisions={row.pk: row.revision for row in rows if not row._state.adding},
        ranked={row.pk: row.ranked for row in rows},
        open={row.pk: records[row.pk] for row in shown},
        offered=offered,
        front=front,
        credits={row.pk: row.credit for row in shown if row.credit},
    )
