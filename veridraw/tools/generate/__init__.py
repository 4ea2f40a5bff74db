"""Image generators, one backend to a file."""
