"""The HTTP server: the native API, the OpenAI-compatible one, and the guard in front of both."""
