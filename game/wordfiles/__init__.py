"""Reading and writing word files, without Django. docs/curating.md lists the formats."""
