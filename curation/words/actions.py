"""The lists' bulk actions, and the messages that report an edit's outcome."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from curation.admin.pages import admin_page, report_unchanged
from curation.history.journal import Values
from curation.models import Act, count_words
from curation.words import edits, forms
from game.models import DISPLAYABLE, CuratedQuerySet, CuratedWord, Status
from radar.models import RadarWord

MOST_WITHOUT_CONFIRMATION = 50  # words, which is a page of them


def bulk_action(name: str, description: Any, act: Act, **values: Any) -> Callable[..., Any]:
    """Returns an admin action that gives the selected words these values."""

    @admin.action(description=description, permissions=["change"])
    def action(
        _admin: Any, request: HttpRequest, words: CuratedQuerySet[Any]
    ) -> HttpResponse | None:
        shows = values.get("status") in DISPLAYABLE
        hidden = words.filter(status=Status.HIDDEN) if shows else words.none()
        if "sure" not in request.POST and (
            hidden.exists() or words.count() > MOST_WITHOUT_CONFIRMATION
        ):
            count = count_words(words.count())
            context = {"title": description, "words": words, "count": count, "hidden": hidden}
            return admin_page(request, "curation/words/confirm_action.html", **context)

        def edit_of(word: CuratedWord) -> Values | str:
            if "status" in values and f"initial-{word.pk}-status" in request.POST:
                data = request.POST.dict() | {f"{word.pk}-sure": "sure" in request.POST}
                return forms.deciding(word, data, values["status"]).outcome()
            return values  # there is no shown status to check against

        outcome = edits.save(request.user.get_username(), act, words, edit_of)
        if outcome.changed:
            messages.success(request, f"{act.label.format(words=count_words(outcome.changed))}.")
        elif not outcome.refusals:
            messages.info(request, _("Those words were like that already."))
        report_outcome(request, outcome)
        return None

    action.__name__ = name
    return action


def report_outcome(request: HttpRequest, outcome: edits.Outcome) -> None:
    for notice in outcome.notices:
        messages.warning(request, notice)
    report_unchanged(request, outcome.refusals, messages.ERROR)


mark_reviewed = bulk_action("mark_reviewed", _("Mark as reviewed"), Act.REVIEWED, reviewed=True)
promote = bulk_action("promote", _("Promote to target"), Act.PROMOTED, status=Status.TARGET)
demote = bulk_action("demote", _("Demote to guess"), Act.DEMOTED, status=Status.GUESS)
restore = bulk_action("demote", _("Make a plain guess"), Act.RESTORED, status=Status.GUESS)
hide = bulk_action("hide", _("Hide: accept, but never show"), Act.HID, status=Status.HIDDEN)
reject = bulk_action("reject", _("Reject"), Act.REJECTED, status=Status.REJECTED)
activate = bulk_action("activate", _("Make active"), Act.ACTIVATED, status=RadarWord.Status.ACTIVE)
