"""A player's report of a month, drawn from the report alone."""
