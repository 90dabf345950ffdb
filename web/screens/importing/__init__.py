"""Previewing and taking in what arrives."""
