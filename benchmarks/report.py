"""Figures and their limits. A time never has one, since it depends on the machine."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tests.sites import ROOT

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start would be timed with its compiling
missed: list[str] = []


def show(
    name: str,
    value: float,
    unit: str = "",
    *,
    most: float | None = None,
    least: float | None = None,
) -> None:
    verdict = ""
    if most is not None or least is not None:
        is_within = (most is None or value <= most) and (least is None or value >= least)
        limit = f"at most {most:,g}" if most is not None else f"at least {least:,g}"
        verdict = f"{'ok' if is_within else 'MISSED'}: {limit}"
        if not is_within:
            missed.append(name)
    figure = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    print(f"  {name:<66}{figure:>9} {unit:<4} {verdict}".rstrip(), flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


class Cost(NamedTuple):
    cpu: float  # seconds
    memory: float  # peak, in MB
    output: str


def cost_of(
    *command: object, env: Mapping[str, str] | None = None, runs: int = 1, check: bool = True
) -> Cost:
    """Runs a command, and returns the cost of the median run by CPU time, start-up included."""
    costs = []
    for _ in range(runs):
        with subprocess.Popen(
            list(map(str, command)),
            cwd=ROOT,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as process:
            output = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if check and process.returncode:
            raise RuntimeError(f"{command} failed")
        costs.append(Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output))
    return sorted(costs)[runs // 2]
