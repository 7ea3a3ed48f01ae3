from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from curation.banks import codes, founding
from curation.history.journal import COMMAND_LINE, Refused
from curation.models import Draft
from curation.transfer import report
from game.management.base import SiteCommand
from game.models import Bank
from game.models.banks import LETTER_FIELDS, NAME_LENGTH
from game.wordfiles.limits import MAX_BYTES


class Command(SiteCommand):
    help = "Makes a word bank of your own, from a file of answers."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("code", help="it makes the address: birds gives /birds/")
        add("--name", required=True)
        add("--targets", required=True, type=Path, help="a word file of answers")
        add("--guesses", type=Path, help="a word file of further guesses")
        add("--like", help="take this bank's letters, and accept its words as guesses")
        add("--interface", choices=dict(settings.LANGUAGES), help="the language of the pages")
        add("--time-zone", help="such as Europe/Berlin")
        add("--keyboard", help="its rows, with spaces between them")
        add("--folding", help="letters that count as another, such as 'é=e ü=u'")
        add("--vowels")
        add("--dry-run", action="store_true", help="only show what would be made")
        add("--skip-bad", action="store_true", help="make it from the good rows anyway")
        add("--no-revive", action="store_true", help="leave out what --like hides or rejects")

    def handle(self, *args: Any, code: str, name: str, like: str | None, **options: Any) -> None:
        draft = Draft(code=code, name=name.strip())
        draft.targets, draft.guesses = _bytes(options["targets"]), _bytes(options["guesses"])
        self.ensure_prepared()
        if like:
            if any(options[field] for field in LETTER_FIELDS):
                raise CommandError("--like takes that bank’s letters, so they cannot be given too.")
            model = self.language(like, "--like")
            if model.like:
                raise CommandError(f"{like} is itself like {model.like}: use --like {model.like}.")
            draft.like = Bank.objects.get(pk=like)
        if not 0 < len(draft.name) <= NAME_LENGTH:
            raise CommandError(f"--name takes 1 to {NAME_LENGTH} characters.")
        try:
            codes.check(code)
            self._make(draft, options)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        except Refused as refusal:
            raise CommandError(str(refusal)) from None

    def _make(self, draft: Draft, options: dict[str, Any]) -> None:
        lists = founding.read_lists(draft)
        bank = founding.proposed(draft, lists)
        for field in *LETTER_FIELDS, "interface", "time_zone":
            if options[field] is not None:
                setattr(bank, field, options[field])
        bank.keyboard = "\n".join(bank.keyboard.split())
        bank.clean()
        bank.clean_fields(["language", "openers"])
        plan = founding.preview(bank, lists)
        if not options["no_revive"]:
            plan.accept_revivals()
        for field, value in Bank.letter_fields(bank.record).items():
            self.say(f"{field.capitalize()}: {' '.join(value.split()) or 'none'}")
        for line in *report.reading(lists.targets), *report.warnings(plan, None):
            self.say(line.removesuffix(report.CHANGE_COLUMNS))
        if plan.refused and not options["skip_bad"]:
            raise CommandError("Nothing was made. Mend those rows, or add --skip-bad.")
        if founding.has_few_guesses(bank, plan):
            self.say("Only these words will count as guesses. --guesses or --like gives more.")
        if not options["dry_run"]:
            founding.found(COMMAND_LINE, bank, lists, revive=not options["no_revive"])
        answers = len(founding.answers_in(plan))
        counts = f"{answers:,} answers and {len(plan.new) - answers:,} other words"
        self.say(f"{'Would make' if options['dry_run'] else 'Made'} /{bank.pk}/: {counts}.")


def _bytes(path: Path | None) -> bytes:
    if path is None:
        return b""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
