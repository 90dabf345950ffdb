"""The referee's month: its events, everyone's orders, and resolving it."""
