"""A day of the real calendar, such as the one by which orders are due."""

from datetime import date


def day(iso: str) -> str:
    """As "Friday 6 March", or "" for what is no date."""
    try:
        when = date.fromisoformat(iso)
    except ValueError:
        return ""
    return f"{when:%A} {when.day} {when:%B}"
