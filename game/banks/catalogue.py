"""The site as players see it: its name, and which banks it has."""

from contextvars import ContextVar
from dataclasses import dataclass, replace

from game.banks import languages
from game.banks.config import BankConfig
from game.models import Bank, Site

ROOT_BANK = "en"  # the code of the bank that answers at addresses with no code

# The bank that the request's address picked.
active: ContextVar[BankConfig] = ContextVar("active", default=languages.get(ROOT_BANK).config)


@dataclass(frozen=True)
class Catalogue:
    site: Site
    configs: dict[str, BankConfig]  # of every bank, since players keep their games in a closed one
    revisions: dict[str, int]
    ranked: dict[str, str]  # each bank's last ranking's fingerprint
    open: dict[str, BankConfig]
    offered: list[BankConfig]
    front: BankConfig
    credits: dict[str, str]

    def revision_of(self, config: BankConfig) -> tuple[int | None, int | None]:
        """The revisions of the bank and of its base bank. A change to either needs a reload."""
        return self.revisions.get(config.code), self.revisions.get(config.like)

    def prefix(self, config: BankConfig) -> str:
        """The start of a bank's addresses. English has none while it is the front page."""
        return "" if config.code == self.front.code == ROOT_BANK else f"/{config.code}"

    def title_parts(self, config: BankConfig) -> list[str]:
        """The site's name, then the bank's unless that is the site's or its language's."""
        has_default_name = (
            config.ready_made and config.name == languages.get(config.dictionary).config.name
        )
        if has_default_name or config.name == self.site.name:
            return [self.site.name]
        return [self.site.name, config.name]


def load_catalogue(previous: Catalogue | None = None) -> Catalogue:
    """Reads the catalogue. It reuses the banks of `previous` if no revision has changed."""
    site = Site.load()
    if previous and previous.revisions == dict(Bank.objects.values_list("pk", "revision")):
        if site.front == previous.site.front:
            return replace(previous, site=site)
        return load_catalogue()
    banks = Bank.objects.in_order()
    configs = {bank.pk: bank.config for bank in banks}
    open_banks = [bank for bank in banks if not bank.closed]
    offered = [configs[bank.pk] for bank in open_banks if bank.offered]
    front = min(offered or configs.values(), key=lambda config: config.code != site.front)
    return Catalogue(
        site=site,
        configs=configs,
        revisions={bank.pk: bank.revision for bank in banks},
        ranked={bank.pk: bank.ranked for bank in banks},
        open={bank.pk: configs[bank.pk] for bank in open_banks},
        offered=offered,
        front=front,
        credits={bank.pk: bank.credit for bank in open_banks if bank.credit},
    )
