"""The models that read a text. `base.py` says what they all do."""
