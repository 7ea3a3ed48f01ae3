"""Fivefold's benchmarks, which `python -m benchmarks` runs."""
