"""Benchmarks: `python -m benchmarks NAME`. docs/benchmarks.md has the protocols and figures."""
