"""Importing and exporting word files."""
