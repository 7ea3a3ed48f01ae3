"""The main game: its rules, word banks, daily words, API and pages."""
