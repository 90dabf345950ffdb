"""What Death Before Dishonor! puts on the players' screen."""
