"""Timings and long runs. docs/benchmarks.md has the commands and the figures."""
