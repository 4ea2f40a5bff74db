"""Playground v3's deep-fusion generator (sections 2 and 3), and its training."""
