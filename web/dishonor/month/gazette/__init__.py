"""The Gazette: a month told for the players."""
