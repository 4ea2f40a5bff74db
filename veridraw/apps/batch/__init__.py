"""Many texts, unattended."""
