"""The site and its word banks: creating, configuring and deleting them."""
