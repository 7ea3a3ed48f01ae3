"""Ranking as jobs: docs/architecture.md follows one from an edit to the players."""
