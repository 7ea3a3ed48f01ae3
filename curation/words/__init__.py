"""Editing and reviewing words."""
