"""A friendly duel by link: its screens, and what this browser remembers of each."""
