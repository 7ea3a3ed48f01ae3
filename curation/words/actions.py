"""The lists' bulk actions, and telling the maintainer how an edit went."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from curation.admin.pages import admin_page
from curation.words import edits
from game.models import DISPLAYABLE, CuratedQuerySet, Status
from game.numbers import number
from radar.models import RadarWord

MOST_MESSAGES = 10
MOST_UNASKED = 50  # words, which is a page of them


def bulk_edit(name: str, description: Any, summary: Any, **values: Any) -> Callable[..., Any]:
    @admin.action(description=description, permissions=["change"])
    def action(
        _admin: Any, request: HttpRequest, words: CuratedQuerySet[Any]
    ) -> HttpResponse | None:
        shows = values.get("status") in DISPLAYABLE
        hidden = words.filter(status=Status.HIDDEN) if shows else words.none()
        if "sure" not in request.POST and (hidden.exists() or words.count() > MOST_UNASKED):
            count = edits.count_words(words.count())
            context = {"title": description, "words": words, "count": count, "hidden": hidden}
            return admin_page(request, "admin/confirm_action.html", **context)
        edit = edits.Edit(values, sure=True)
        outcome = edits.save(request.user.get_username(), str(summary), words, lambda word: edit)
        if outcome.changed:
            messages.success(
                request, f"{summary.format(words=edits.count_words(outcome.changed))}."
            )
        elif not outcome.refusals:
            messages.info(request, _("Those words were like that already."))
        tell(request, outcome)
        return None

    action.__name__ = name
    return action


def tell(request: HttpRequest, outcome: edits.Outcome) -> None:
    for notice in outcome.notices:
        messages.warning(request, notice)
    left = [(str(word), reason) for word, _edit, reason in outcome.refusals]
    name_left(request, left, messages.ERROR)


def name_left(request: HttpRequest, left: list[tuple[str, str]], level: int) -> None:
    sentence = _("“{word}” was left as it is. {reason}")
    lines = [sentence.format(word=word, reason=reason) for word, reason in left[:MOST_MESSAGES]]
    if rest := len(left[MOST_MESSAGES:]):
        lines.append(_("Others left as they are: {n}.").format(n=number(rest)))
    for line in lines:
        messages.add_message(request, level, line)


mark_reviewed = bulk_edit(
    "mark_reviewed", _("Mark as reviewed"), _("Reviewed {words}"), reviewed=True
)
promote = bulk_edit("promote", _("Promote to target"), _("Promoted {words}"), status=Status.TARGET)
demote = bulk_edit("demote", _("Demote to guess"), _("Demoted {words}"), status=Status.GUESS)
restore = bulk_edit("demote", _("Make a plain guess"), _("Restored {words}"), status=Status.GUESS)
hide = bulk_edit("hide", _("Hide: accept, but never show"), _("Hid {words}"), status=Status.HIDDEN)
reject = bulk_edit("reject", _("Reject"), _("Rejected {words}"), status=Status.REJECTED)
activate = bulk_edit(
    "activate", _("Make active"), _("Activated {words}"), status=RadarWord.Status.ACTIVE
)
