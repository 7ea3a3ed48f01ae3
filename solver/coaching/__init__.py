"""The solvers' findings in plain sentences. Each is whole, so that it translates."""
