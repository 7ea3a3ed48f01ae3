"""The programs that tests need. `python -m tests.programs NAME...` installs those it can."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

TOOLS = Path(sys.prefix, "tools")
DEBIAN = {
    "chromium": "chromium",
    "chromium-headless-shell": "chromium-headless-shell",
    "redis-server": "redis-server",
    "nginx": "nginx-light",
    "caddy": "caddy",
    "buildah": "buildah",
    "debootstrap": "debootstrap",
    "openssl": "openssl",
    "unshare": "util-linux",
    "xgettext": "gettext",
    "postgres": "postgresql",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "setxkbmap": "x11-xkb-utils",
}
CONDA = {
    "docker-compose": "docker-compose",
    "geckodriver": "geckodriver",
    "python3.11": "python=3.11",
    "python3.13": "python=3.13",
}
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find(name: str) -> str | None:
    folders = [
        *os.environ["PATH"].split(os.pathsep),
        "/usr/sbin",
        *Path("/usr/lib/postgresql").glob("*/bin"),
        *Path.home().glob(".pyenv/versions/*/bin"),
        TOOLS / name / "bin",
    ]
    for folder in folders:
        path = shutil.which(name, path=str(folder))
        # pyenv has a stand-in for every Python, also for those that it will not run.
        if path and (not name.startswith("python") or _succeeds(path, "-V")):
            return path
    return _playwright_chromium() if name == "chromium" else None


def need(name: str) -> str:
    if path := find(name):
        return path
    reason = f"{name} is not installed: see docs/development.md"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def install(name: str) -> None:
    if name in DEBIAN and IS_ROOT and shutil.which("apt-get"):
        _update_apt()
        _succeeds("apt-get", "install", "-y", "-qq", DEBIAN[name])
    elif name in CONDA and shutil.which("micromamba"):
        _succeeds(
            "micromamba", "create", "-yp", str(TOOLS / name), "-c", "conda-forge", CONDA[name]
        )
    if name == "chromium" and not find(name):
        _succeeds(sys.executable, "-m", "playwright", "install", "chromium")


@cache
def _update_apt() -> None:
    _succeeds("apt-get", "update", "-qq")


def _playwright_chromium() -> str | None:
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as p: print(p.chromium.executable_path)"
    )
    path = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    return path.strip() if Path(path.strip()).is_file() else None


def _succeeds(*command: str) -> bool:
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=quietly, capture_output=True).returncode == 0


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        if not find(wanted):
            print(f"Installing {wanted}…", flush=True)
            install(wanted)
        if not find(wanted) and wanted != "chromium-headless-shell":  # which only saves time
            means = "apt, as root" if wanted in DEBIAN else "micromamba"
            problem = f"Could not install {wanted}, which takes {means}."
            if os.environ.get("CI"):
                sys.exit(problem)
            print(f"{problem} The tests that need it will be skipped.")
