"""The verifier and its instruments."""
