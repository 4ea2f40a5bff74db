"""Front ends. Each only translates to and from the library."""
