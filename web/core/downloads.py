"""Offering a file."""

from web.core.desk import Desk
from web.core.notices import Alert


def file_name(title: str, extension: str) -> str:
    words = "".join(each if each.isalnum() else " " for each in title).split()
    return f"{'-'.join(words) or 'salle'}.{extension}"


def download(desk: Desk, title: str, extension: str, text: str) -> None:
    """Offer a file. Browsers drop downloads without a word, so it can be copied instead."""
    name = file_name(title, extension)
    desk.effects.append({"kind": "download", "name": name, "text": text})
    desk.offered_file = Alert(
        f"If no download began, copy this and save it as {name}.", to_copy=text
    )
    hope = f"{name} should now be among your downloads."
    offer = Alert(hope, "No file? Show it to copy", "page.show_download")
    desk.alerts["download"] = desk.offered_file if desk.host.framed else offer
