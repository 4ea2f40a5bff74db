"""Measurements of the deep-fusion generator, in the scene world."""
