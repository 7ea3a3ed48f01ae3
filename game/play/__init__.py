"""Playing a game: judging a guess, drawing a practice word, and counting games."""
