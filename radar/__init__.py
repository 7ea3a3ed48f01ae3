"""Radar: a game of finding six words that are hidden on a grid."""
