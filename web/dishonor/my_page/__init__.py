"""What Death Before Dishonor! puts on a player's own page."""
