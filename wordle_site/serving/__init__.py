"""Running a site: preparing it, serving it, its chores and its health."""
