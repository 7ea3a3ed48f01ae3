"""Word banks of the owner's own: proposing one from its files, making it and deleting it."""
