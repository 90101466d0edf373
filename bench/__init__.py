"""Benchmarks. Each measures its peer in the same run."""
