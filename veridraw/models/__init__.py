"""Presets, model loading, devices and the chat models."""
