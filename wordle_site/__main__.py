"""Lets `python -m wordle_site` run the management commands."""

from wordle_site.cli import main

main()
