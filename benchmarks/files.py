"""Word files at the stated limits, and beyond them."""

from benchmarks.context import Context
from benchmarks.report import cost_of, show
from tests import large_files
from tests.sites import Site


def _import(site: Site, data: bytes) -> tuple[float, float]:
    """Returns an import's CPU time and peak memory, whether the file is taken or refused."""
    path = site.folder / "words"
    path.write_bytes(data)
    cost = cost_of(
        *site.program, "import_words", path, "--language", "en", env=site.env, check=False
    )
    return cost.cpu, cost.memory


def at_the_limits(context: Context) -> None:
    """import_words on the dearest files that the limits allow, and on those that they refuse"""
    start, _memory = _import(context.site(), b"crane")
    for name, (make, _refusal) in large_files.BEYOND.items():
        cpu, memory = _import(context.site(), make())
        show(
            f"Refusing {name}: CPU over a one-word import's {start:.1f} s", cpu / start, "x", most=8
        )
        show(f"Refusing {name}: memory", memory, "MB", most=500)
    for name, make in large_files.WITHIN.items():
        site = context.site()
        show(f"Importing {name}: memory", _import(site, make())[1], "MB", most=500)
    _cpu, memory = _import(site, large_files.table("hidden"))
    show("Then changing every field of those words: memory", memory, "MB", most=500)
