"""The engine's findings as advice, in sentences that are each whole, so that they translate."""
