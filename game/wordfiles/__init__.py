"""Reading and writing word files, without Django. `reading.read` is the way in."""
