"""A campaign's site: making it, and reading it."""
