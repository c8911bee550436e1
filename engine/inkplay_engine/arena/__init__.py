"""Plays matches between computer players, for `inkplay-engine match` and the benchmarks."""
