"""Illustrates a whole recipe or guide."""
