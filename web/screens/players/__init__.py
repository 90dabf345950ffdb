"""What the referee sends to his players."""
