"""Template filters for Radar."""
