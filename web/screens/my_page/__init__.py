"""A player's own page, for every game."""
