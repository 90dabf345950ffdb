"""Links, markup and embeds."""
