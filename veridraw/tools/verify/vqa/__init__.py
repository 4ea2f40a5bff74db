"""Models that answer questions about an image, one backend to a file."""
