"""The admin's statistics about the banks and their players."""
