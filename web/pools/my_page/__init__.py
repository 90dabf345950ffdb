"""What the dice-pool game puts on a player's own page."""
