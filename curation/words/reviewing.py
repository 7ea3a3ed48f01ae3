"""Reviewing, one word at a time. Each word has its own address, so Back shows the one before."""

from contextlib import suppress

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page, language_or_404
from curation.history.journal import Refused
from curation.history.undo import undo
from curation.models import Change, Entry
from curation.stats import evidence
from curation.words import edits, review, rows
from game.models import Day, Word


def page(request: HttpRequest, code: str, pk: int | None = None) -> HttpResponse:
    language, order = language_or_404(code), request.GET.get("order", "coming")
    if order not in review.ORDERS:
        raise BadRequest
    last = _last_step(request, code)

    def go_to(word: Word | None, step: Change | None) -> HttpResponse:
        url = reverse("admin:review", args=[code, word.pk] if word else [code])
        # That order holds reviewed words too, so at its end it would only begin again.
        kept = order if word or order != review.SURPRISING else "coming"
        return redirect(f"{url}?order={kept}" + (f"&last={step.pk}" if step else ""))

    def following() -> Word | None:
        return review.next_word(language, order, request.session.session_key or "", word)

    words = Word.objects.of(language)
    word, typed = get_object_or_404(words, pk=pk) if pk else None, None
    if "take_back" in request.POST and last:
        _take_back(request, last)
        return go_to(
            words.filter(text__in=last.entries.filter(kind=Entry.Kind.WORD).values("key")).first(),
            None,
        )
    if "decision" in request.POST and word:
        outcome = _decide(request, word)
        if not outcome.refusals:
            return go_to(following(), outcome.change or last)
        word, typed = words.get(pk=word.pk), outcome.refusals[0].edit.values.get("hint")
    if word is None and (first := following()):
        return go_to(first, last)
    return admin_page(
        request,
        "admin/review.html",
        title=_("Review: {language}").format(language=language.title),
        language=language,
        order=order,
        orders=review.orders(language),
        decisions=review.DECISIONS,
        progress=review.progress(language),
        last=last,
        word=word,
        hint=word and rows.box(word, "hint", typed),
        people=word and evidence.on_word(word),
        rarer_than=word and review.rarer_than(word),
        next_day=word and Day.objects.future(language).filter(word=word).first(),
    )


def _decide(request: HttpRequest, word: Word) -> edits.Outcome:
    if request.POST["decision"] not in review.DECISIONS:
        raise BadRequest
    _button, summary, status = review.DECISIONS[request.POST["decision"]]
    hint = rows.edits_in(request.POST, Word).get(word.pk, edits.Edit({}))
    edit = edits.Edit(
        hint.values | {"status": status, "reviewed": True},
        {**hint.seen, "status": request.POST.get("seen-status")},
        sure=True,  # the page says so if the word is hidden
    )
    one = Word.objects.filter(pk=word.pk)
    outcome = edits.save(request.user.get_username(), str(summary), one, lambda word: edit)
    for notice in outcome.notices:
        messages.warning(request, notice)
    for refusal in outcome.refusals:
        messages.error(request, _("Not saved. {reason}").format(reason=refusal.reason))
    return outcome


def _last_step(request: HttpRequest, code: str) -> Change | None:
    own = Change.objects.filter(language=code, author=request.user.get_username(), undone=False)
    with suppress(ValueError):
        return own.filter(pk=int(request.GET.get("last", ""))).first()
    return None


def _take_back(request: HttpRequest, step: Change) -> None:
    try:
        for name, reason in undo(step, request.user.get_username()).kept:
            messages.info(request, f"{name}: {reason}")
    except Refused as refusal:
        messages.error(request, str(refusal))
