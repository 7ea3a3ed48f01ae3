"""The solvers, in NumPy and without Django. docs/solvers.md explains the methods."""
