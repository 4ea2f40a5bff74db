"""Reads what an English text states about a picture, by rule and without a model.

This reading is what `screen` holds an LLM's plan against, and it is the whole plan when the LLM is tiny.
"""
