"""The command that creates a word bank from a file of answers, or a ready-made one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from curation.banks import codes, creation
from curation.banks.lists import Lists, read_lists
from curation.history.journal import COMMAND_LINE, Refused
from curation.imports import report
from curation.imports.column_choices import WordFileCommand
from curation.models import Draft
from game.banks import languages
from game.banks.alphabets.extra_letters import FOLD, KEEP, STRIKE, Extra
from game.banks.config import BankConfig
from game.banks.letters import Letters
from game.models import Bank
from game.models.banks import LETTER_FIELDS, NAME_LENGTH, interface_choices
from game.wordfiles.columns import ADVICE, UnclearColumns
from game.wordfiles.limits import MAX_BYTES

NEED_TARGETS = "guesses", "like", "keyboard", "folding", "columns", "header", "keep_hints"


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
        add("--keep-hints", action="store_true", help="also those that give their words away")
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
            raise CommandError(f"The file of answers: {error} {ADVICE} Or use --columns.") from None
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
        lists = read_lists(
            draft,
            roles=self.roles(options["columns"]),
            has_header=options["header"],
            keeps_giveaways=options["keep_hints"],
        )
        bank, extras = creation.propose(
            draft, lists, {}, keyboard=options["keyboard"], folding=options["folding"]
        )
        _apply_settings(bank, options)
        for field, value in Letters.of(bank.config)._asdict().items():
            self.say(f"{field.capitalize()}: {' '.join(value.split()) or 'none'}")
        for line in _reading_report(lists, bank.config, extras):
            self.say(line)
        counts = self._preview(bank, lists, options)
        if not options["dry_run"]:
            creation.create(COMMAND_LINE, bank, lists, revive=options["revive"])
        self.say(f"{'Would make' if options['dry_run'] else 'Made'} /{bank.pk}/: {counts}.")

    def _preview(self, bank: Bank, lists: Lists, options: dict[str, Any]) -> str:
        """Prints what would be left out, and returns the counts of what would be imported."""
        plan = creation.preview(bank, lists)
        if options["revive"]:
            plan.accept_revivals()
        for line in report.warnings(plan, None):
            self.say(line)
        if plan.refused and not options["skip_bad"]:
            raise CommandError("Nothing was made. Mend those rows, or add --skip-bad.")
        if creation.has_few_guesses(bank, plan):
            more = "--dictionary, --like, --guesses or --accept-any"
            self.say(f"Only these words will count as guesses. {more} gives more.")
        answers = len(creation.answers_in(plan))
        return f"{answers:,} answers and {len(plan.new) - answers:,} other words"


def _apply_settings(bank: Bank, options: dict[str, Any]) -> None:
    for field in "vowels", "interface", "time_zone", "hint_after":
        if options[field] is not None:
            setattr(bank, field, options[field])
    bank.clean()
    bank.clean_fields(["language", "openers"])


def _reading_report(lists: Lists, config: BankConfig, extras: list[Extra]) -> Iterator[str]:
    yield from report.reading(lists.targets)
    if lists.targets.columns and not any(column.title for column in lists.targets.columns):
        first = lists.targets.rows[0].word[:30]
        yield f"The first word is {first!r}. If that is a heading, add --header."
    for extra in extras:
        effects = {KEEP: "has a key", FOLD: f"counts as {extra.plain}", STRIKE: "is refused"}
        effect = effects[extra.choice]
        yield f"{extra.letter}, as in {extra.example} ({extra.words:,} in all), {effect}."
    if extras:
        yield "--keyboard and --folding change those."
    if giveaways := lists.giveaways(config):
        action = "Kept" if lists.keeps_giveaways else "Left out, unless you add --keep-hints"
        yield f"Hints that give their words away: {len(giveaways):,}. {action}."
        for row, problem in list(giveaways.items())[: report.MAX_EXAMPLES]:
            yield f"  {row.where}: {problem}"


def _read_file(path: Path | None) -> bytes:
    if path is None:
        return b""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if not data:
        raise CommandError(f"{path} holds no words.")
    return data
