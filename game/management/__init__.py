"""What the site's management commands are built from."""
