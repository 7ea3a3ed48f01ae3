"""Fivefold's Django project: settings, URLs, serving and backups."""

__version__ = "1.2.0"
