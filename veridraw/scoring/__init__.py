"""Benchmark formats and their scoring rules. Each module reads its files as published and returns a `Report`."""
