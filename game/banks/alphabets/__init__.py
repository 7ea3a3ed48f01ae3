"""Alphabets of any script: which ones fit the game, and which one a list of words has."""
