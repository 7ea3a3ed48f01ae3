"""A player that knows nothing of the word bank, and learns it by playing: see docs/bot.md."""
