"""The site's settings, with the two extra routes of `probe_urls`."""

from wordle_site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.probe_urls"
