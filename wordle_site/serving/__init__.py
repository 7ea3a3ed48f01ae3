"""Running a site: preparing it, serving it, its background tasks and its health."""
