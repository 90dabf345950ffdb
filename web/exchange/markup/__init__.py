"""A neutral document, and its markup for wikis, forums and chat."""
