"""Running a site: preparing it, serving it, its static files and its backups."""
