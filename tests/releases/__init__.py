"""What each release stored and offered, in a folder named for its commit. Never edit those."""
