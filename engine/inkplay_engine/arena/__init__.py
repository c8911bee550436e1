"""Matches between computer players, for `inkplay-engine match` and the benchmarks."""
