"""Advice for players: the solver page and the review. No ranking depends on this package."""
