"""Template tags for the players' pages."""
