"""What one player is told of what befell his character. Each needs no campaign to be read."""
