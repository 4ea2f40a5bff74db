"""What Veridraw keeps: exemplars in Chroma, and runs on disk."""
