"""Purses, clubs and posts."""
