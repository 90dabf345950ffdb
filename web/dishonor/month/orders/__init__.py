"""Orders: writing them, sending them, and taking them from a thread."""
