"""Management commands for running a site."""
