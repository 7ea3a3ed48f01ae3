"""The command that creates a word bank from a file of answers, or a ready-made one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from curation.banks import codes, creation, radar_offer
from curation.banks.lists import Lists, read_lists
from curation.history.journal import COMMAND_LINE
from curation.imports import report
from curation.imports.column_choices import WordFileCommand
from curation.imports.importer import Plan
from curation.models import Draft
from game.banks import languages
from game.banks.alphabets.extra_letters import FOLD, KEEP, STRIKE, Extra
from game.banks.letters import Letters
from game.messages import Refused
from game.models import Bank
from game.models.banks import LETTER_FIELDS, NAME_LENGTH, interface_choices
from game.wordfiles import limits
from game.wordfiles.table_rows import UnclearColumns

NEED_TARGETS = (
    "guesses",
    "like",
    "keyboard",
    "folding",
    "columns",
    "header",
    "start_row",
    "keep_hints",
    "radar",
)


class Command(WordFileCommand):
    help = "Makes a word bank from a file of answers or, with none, a language's ready-made one."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("code", help="it makes the address: birds gives /birds/")
        add("--name", help="a ready-made bank needs none")
        add("--targets", type=Path, help="a word file of answers")
        add("--guesses", type=Path, help="a word file of further guesses")
        add("--like", help="take this bank's letters, and accept its words as guesses")
        add(
            "--dictionary", choices=languages.known(), help="take this language's letters and words"
        )
        add("--accept-any", action="store_true", help="any five letters are a guess")
        add("--hint-after", type=int, choices=range(1, 6), help="so many misses (5)")
        add(
            "--keep-hints",
            action="store_true",
            help="show those that give their words away in play",
        )
        add("--radar", action="store_true", help="give Radar the words of four to six letters")
        add("--embeddable", action="store_true", help="other sites may show it in a frame")
        add("--interface", choices=dict(interface_choices()), help="the language of the pages")
        add("--time-zone", help="such as Europe/Berlin")
        add("--keyboard", help="its rows, with spaces between them")
        add("--folding", help="letters that count as another, such as 'é=e ü=u'")
        add("--vowels")
        add("--dry-run", action="store_true", help="only show what would be made")
        add("--skip-bad", action="store_true", help="make it from the good rows anyway")

    def handle(self, *args: Any, code: str, name: str | None, **options: Any) -> None:
        if name is not None:
            name = " ".join(name.split())
            if not 0 < len(name) <= NAME_LENGTH:
                raise CommandError(f"--name takes 1 to {NAME_LENGTH} characters.")
        try:
            if options["targets"]:
                self._make_from_files(code, name, options)
            else:
                self._make_ready_made(code, name, options)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        except UnclearColumns as error:
            raise CommandError(f"The file of answers: {report.question(error)}") from None
        except Refused as refusal:
            raise CommandError(str(refusal)) from None

    def _make_ready_made(self, code: str, name: str | None, options: dict[str, Any]) -> None:
        if not options["dictionary"]:
            raise CommandError("Give --targets, or --dictionary for a language's ready-made bank.")
        for option in NEED_TARGETS:
            if options[option]:
                raise CommandError(f"--{option.replace('_', '-')} needs --targets.")
        self.ensure_prepared()
        codes.check(code)
        bank = Bank(code, name=name or "", dictionary=options["dictionary"], ready_made=True)
        bank.accepts_any = options["accept_any"]
        _apply_settings(bank, options)
        if not options["dry_run"]:
            creation.create_ready_made(bank)
        language = languages.get(bank.dictionary).config.english_name
        self.say(f"{'Would make' if options['dry_run'] else 'Made'} /{code}/: the {language} game.")

    def _make_from_files(self, code: str, name: str | None, options: dict[str, Any]) -> None:
        if name is None:
            raise CommandError("--targets needs --name.")
        like = options["like"]
        draft = Draft(code=code, name=name, accepts_any=options["accept_any"])
        draft.dictionary = options["dictionary"] or ""
        draft.targets = _read_file(options["targets"])
        draft.guesses = _read_file(options["guesses"])
        self.ensure_prepared()
        if like:
            if any(options[field] for field in (*LETTER_FIELDS, "dictionary")):
                raise CommandError("--like takes that bank’s letters, so they cannot be given too.")
            base = self.bank_config(like, "--like")
            if base.like:
                raise CommandError(f"{like} is itself like {base.like}: use --like {base.like}.")
            draft.like = Bank.objects.get(pk=like)
        codes.check(code)
        self._make(draft, options)

    def _make(self, draft: Draft, options: dict[str, Any]) -> None:
        lists = read_lists(draft, self.instructions(options))
        bank, extras = creation.propose(
            draft, lists, {}, keyboard=options["keyboard"], folding=options["folding"]
        )
        bank.shows_giveaways = options["keep_hints"]
        _apply_settings(bank, options)
        for field, value in Letters.of(bank.config)._asdict().items():
            self.say(f"{field.capitalize()}: {' '.join(value.split()) or 'none'}")
        for line in _reading_report(lists, extras):
            self.say(line)
        counts = self._preview(bank, lists, options)
        if not options["dry_run"]:
            creation.create(
                COMMAND_LINE, draft, bank, lists, revive=options["revive"], radar=options["radar"]
            )
        self.say(f"{'Would make' if options['dry_run'] else 'Made'} /{bank.pk}/: {counts}.")

    def _preview(self, bank: Bank, lists: Lists, options: dict[str, Any]) -> str:
        """Prints the first answers and what would be left out, and returns the counts."""
        plan = creation.preview(bank, lists)
        if options["revive"]:
            plan.accept_revivals()
        answers = creation.answers_in(plan)
        for line in report.changes(answers[: report.MAX_EXAMPLES]):
            self.stdout.write(line)
        for line in report.warnings(plan, None):
            self.say(line)
        if plan.refused and not options["skip_bad"]:
            raise CommandError("Nothing was made. Mend those rows, or add --skip-bad.")
        if not answers:
            raise Refused(str(creation.NO_ANSWERS))
        for line in _advice(bank, lists, plan, options["radar"]):
            self.say(line)
        counts = f"{len(answers):,} answers and {len(plan.new) - len(answers):,} other words"
        return f"{counts}; entries set aside: {len(plan.set_aside):,}" if plan.set_aside else counts


def _apply_settings(bank: Bank, options: dict[str, Any]) -> None:
    for field in "vowels", "interface", "time_zone", "hint_after", "embeddable":
        if options[field] is not None:
            setattr(bank, field, options[field])
    bank.clean()
    bank.clean_fields(["language", "openers"])


def _reading_report(lists: Lists, extras: list[Extra]) -> Iterator[str]:
    yield from report.reading(lists.targets)
    if lists.targets.layout and not lists.targets.layout.skipped:
        first = lists.targets.rows[0].word[:30]
        yield f"The first word is {first!r}. If that is a heading, add --header or --start-row."
    for extra in extras:
        effects = {KEEP: "has a key", FOLD: f"counts as {extra.plain}", STRIKE: "is refused"}
        effect = effects[extra.choice]
        yield f"{extra.letter}, as in {extra.example} ({extra.words:,} in all), {effect}."
    if extras:
        yield "--keyboard and --folding change those."


def _advice(bank: Bank, lists: Lists, plan: Plan, has_radar: bool) -> Iterator[str]:
    """Yields what else the owner may want to know, with the flags that change it."""
    if creation.has_few_guesses(bank, plan):
        flags = "--dictionary, --like, --guesses or --accept-any"
        yield f"Only these words will count as guesses. {flags} gives more."
    giveaways = creation.giveaways_in(plan, bank.config)
    if giveaways and not bank.shows_giveaways:
        yield (
            f"The hints give away {report.list_words(giveaways)}. "
            "They are shown when the game ends, or in play too with --keep-hints."
        )
    offer = radar_offer.of(lists.targets, bank.config)
    if offer.words:
        verb = "Radar gets" if has_radar else "Add --radar to give Radar"
        counts = ", ".join(map(str, offer.counts))
        yield f"{verb} the words of four, five and six letters: {counts}."
        if not offer.is_enough:
            yield "Radar is offered once it has ten of each length."


def _read_file(path: Path | None) -> bytes:
    if path is None:
        return b""
    data = limits.bytes_of(path)
    if not data:
        raise CommandError(f"{path} holds no words.")
    return data
