"""The admin site, which registers every feature, and what their pages share."""
