"""The players' screen: a second window that follows the referee's play."""
