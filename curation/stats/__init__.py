"""What the desk tells of the banks and their players."""
