"""Reviewing, one word at a time. Each word has its own address, so Back shows the one before."""

from contextlib import suppress

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from curation.admin.pages import admin_page, config_or_404, report_unchanged
from curation.history.journal import Values
from curation.history.undo import undo
from curation.models import Change, Entry
from curation.stats import play_stats
from curation.words import edits, forms, review_queue, validators
from game.models import Bank, Day, Word


def page(request: HttpRequest, code: str, pk: int | None = None) -> HttpResponse:
    config = config_or_404(code)
    order = request.GET.get("order", "coming")
    if order not in review_queue.ORDERS:
        raise BadRequest
    last = _last_step(request, code)

    def go_to(word: Word | None, step: Change | None) -> HttpResponse:
        url = reverse("admin:review", args=[code, word.pk] if word else [code])
        # The surprising order includes reviewed words, so at its end it would start over.
        next_order = order if word or order != review_queue.SURPRISING else "coming"
        return redirect(f"{url}?order={next_order}" + (f"&last={step.pk}" if step else ""))

    def next_word() -> Word | None:
        return review_queue.next_word(config, order, request.session.session_key or "", word)

    words = Word.objects.of(config)
    word = get_object_or_404(words, pk=pk) if pk else None
    form = forms.row_form(word) if word else None
    if "take_back" in request.POST and last:
        report_unchanged(request, undo(last, request.user.get_username()).unchanged, messages.INFO)
        texts = last.entries.filter(kind=Entry.Kind.WORD).values("key")
        return go_to(words.filter(text__in=texts).first(), None)
    if "decision" in request.POST and word:
        outcome, form = _decide(request, word)
        if not outcome.refusals:
            return go_to(next_word(), outcome.change or last)
    if word is None:
        first = next_word()
        if first:
            return go_to(first, last)
    never_shown = Word.objects.never_shown_texts(config)
    return admin_page(
        request,
        "curation/words/review.html",
        title=_("Review: {language}").format(language=config.title),
        config=config,
        configs=Bank.objects.configs().values(),
        order=order,
        orders=review_queue.orders(config),
        decisions=review_queue.DECISIONS,
        progress=review_queue.progress(config),
        last=last,
        word=word,
        hint=form.box("hint") if form else None,
        shown_status=form.shown_status() if form else None,
        sure=form["sure"] if form and form.is_hidden else None,
        withheld=validators.hint_remark(word.hint, word.text, config, never_shown)
        if word
        else None,
        people=play_stats.on_word(word) if word else None,
        rarer_than=review_queue.rarer_than(word) if word else None,
        next_day=Day.objects.future(config).filter(word=word).first() if word else None,
    )


def _decide(request: HttpRequest, word: Word) -> tuple[edits.Outcome, forms.RowForm | None]:
    if request.POST["decision"] not in review_queue.DECISIONS:
        raise BadRequest
    _button, act, status = review_queue.DECISIONS[request.POST["decision"]]
    form = None

    def edit_of(stored: Word) -> Values | str:
        nonlocal form
        form = forms.deciding(stored, request.POST.dict(), status)
        edit = form.outcome()
        return edit if isinstance(edit, str) else edit | {"reviewed": True}

    outcome = edits.save(request.user.get_username(), act, Word.objects.filter(pk=word.pk), edit_of)
    for notice in outcome.notices:
        messages.warning(request, notice)
    for _word, reason in outcome.refusals:
        messages.error(request, _("Not saved. {reason}").format(reason=reason))
    return outcome, form


def _last_step(request: HttpRequest, code: str) -> Change | None:
    """Returns the decision that the address names as the last, if this user can take it back."""
    changes = Change.objects.filter(language=code, author=request.user.get_username(), undone=False)
    acts = [act for _button, act, _status in review_queue.DECISIONS.values()]
    with suppress(ValueError):
        return changes.filter(act__in=acts, pk=int(request.GET.get("last", ""))).first()
    return None
