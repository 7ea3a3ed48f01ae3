"""The desk's pages that belong to no one model."""
