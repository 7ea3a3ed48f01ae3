"""Making, checking, storing and restoring backups."""
