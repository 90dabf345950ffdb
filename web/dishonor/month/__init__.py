"""The month: the referee's desk, orders, purses and the Gazette."""
