"""The site and its word banks: making, setting and deleting them."""
