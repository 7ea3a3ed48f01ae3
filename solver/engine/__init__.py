"""Playing and ranking, in NumPy and without Django. docs/solvers.md explains the methods."""
