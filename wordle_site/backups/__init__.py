"""Keeping the data: making, checking, shelving and restoring backups."""
