"""The state that panels share, and the types by which shared code knows a game."""
