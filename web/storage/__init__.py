"""The autosave and its format."""
