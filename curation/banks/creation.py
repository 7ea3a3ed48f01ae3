"""Creates a playable bank, from the owner's lists of words or from its language's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext_lazy as _

from curation.banks import codes, radar_offer
from curation.banks.lists import Lists
from curation.imports import importer
from curation.models import Draft
from curation.words import shipped
from game.banks.alphabets import extra_letters, layouts
from game.banks.alphabets.proposing import standard_config_for
from game.banks.catalogue import load_catalogue
from game.banks.config import BLANK, FIRST_DAY, BankConfig
from game.banks.letters import Letters
from game.days import clock, schedule
from game.messages import Refused
from game.models import Bank, Status
from game.play import hints
from radar.models import RadarWord

FEW_GUESSES = 500  # with fewer, most of what players try is refused
NO_ANSWERS = _("None of the answers can be used, so there would be nothing to play.")
CHOICES = importer.Choices(sets_aside=True)


class Proposal(NamedTuple):
    bank: Bank  # not saved, so the owner can still change it
    extras: list[extra_letters.Extra]


def propose(
    draft: Draft,
    lists: Lists,
    letter_choices: Mapping[str, str],
    *,
    keyboard: str | None = None,
    folding: str | None = None,
) -> Proposal:
    """Returns an unsaved bank for the draft, with a keyboard that fits its words.

    `letter_choices` says what to do with each letter that the standard keyboard lacks. If the owner
    gives a `keyboard`, no letters are added to it.
    """
    base = draft.like.config if draft.like else load_catalogue().front
    bank = Bank(draft.code, name=draft.name, like=draft.like, dictionary=draft.dictionary)
    bank.time_zone = clock.zone(base).key
    bank.interface = draft.dictionary or base.interface
    bank.accepts_any = draft.accepts_any
    if draft.like:
        return Proposal(bank, [])
    spellings = [row.word for row in (*lists.targets.rows, *lists.guesses)]
    layout = bank.origin if draft.dictionary else standard_config_for(spellings)
    layout = _with_given_letters(layout, keyboard, folding)
    kept = dict.fromkeys(layout.folding.values(), extra_letters.KEEP)
    letter_choices = kept | dict(letter_choices)
    extras = [] if keyboard else extra_letters.find(spellings, layout, letter_choices)
    inherited = Letters.of(bank.origin)._asdict()
    for name, value in Letters.of(extra_letters.added(layout, extras))._asdict().items():
        setattr(bank, name, "" if value == inherited[name] else value)
    bank.letters = bank.letters.tidied(bank.origin)
    return Proposal(bank, extras)


def _with_given_letters(
    layout: BankConfig, keyboard: str | None, folding: str | None
) -> BankConfig:
    """Returns the layout with the keyboard and the folding that the owner typed, if any."""
    typed = Letters("\n".join((keyboard or "").split()), folding or "")
    given = typed.tidied(BLANK).applied_to(BLANK)
    if keyboard:
        keys = given.alphabet
        pairs = {
            form: letter
            for form, letter in layout.folding.items()
            if letter in keys and form not in keys
        }
        layout = replace(layout, keyboard=given.keyboard, folding=pairs)
    if folding is not None and not layout.dictionary:
        layout = replace(layout, folding={})
    pairs = layout.folding | given.folding
    return replace(layout, keyboard=layouts.keys_of(layout.keyboard, pairs), folding=pairs)


def preview(bank: Bank, lists: Lists) -> importer.Plan:
    return importer.preview(lists.merged(bank.config), bank.config, CHOICES)


def answers_in(plan: importer.Plan) -> list[importer.Item]:
    return [item for item in plan.new if item.values.get("status") == Status.TARGET]


def giveaways_in(plan: importer.Plan, config: BankConfig) -> list[importer.Item]:
    """Returns the answers whose hints give them away."""
    return [
        item
        for item in answers_in(plan)
        if hints.giveaway(item.values.get("hint", ""), item.spelling, config)
    ]


def has_few_guesses(bank: Bank, plan: importer.Plan) -> bool:
    return not (bank.config.has_base or bank.config.accepts_more) and len(plan.new) < FEW_GUESSES


def create(
    author: str, draft: Draft, bank: Bank, lists: Lists, *, revive: bool, radar: bool
) -> None:
    """Turns the draft into the bank. Bad rows are skipped, so show a preview first."""
    bank.clean()
    file = lists.merged(bank.config)
    with importer.planned_import(
        author, bank.name, file, bank.config, CHOICES, skip_bad=True, revive=revive
    ) as job:
        if not answers_in(job.plan):
            raise Refused(str(NO_ANSWERS))
        _insert(bank)
        Draft.objects.filter(pk=draft.pk).delete()
        if radar:
            for spelling in radar_offer.of(lists.targets, bank.config).words:
                job.journal.add(RadarWord, spelling, {})
        job.write()
        schedule.top_up(bank.config)


@transaction.atomic
def create_ready_made(bank: Bank) -> None:
    """Saves a ready-made bank, with the shipped words of its language."""
    _insert(bank)
    shipped.load(bank.config)
    schedule.top_up(bank.config)


def _insert(bank: Bank) -> None:
    """Today is its first day, and it comes last in the owner's order."""
    codes.check(bank.pk)
    bank.first_day = max(clock.today(bank.config), FIRST_DAY)
    bank.position = (Bank.objects.aggregate(last=Max("position"))["last"] or 0) + 1
    bank.save(force_insert=True)
