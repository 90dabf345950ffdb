"""The `salle` command, which `build.py` runs too."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from web.site.errors import BuildError
from web.site.server import serve


def parser() -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(description="Build Salle as a static site.", allow_abbrev=False)
    add = flags.add_argument
    add("--out", type=Path, default=Path("dist"), metavar="DIR", help="where to build (dist)")
    add("--serve", action="store_true", help="then serve the site on this machine")
    add("--port", type=_port, default=8000, metavar="N", help="the port to serve on (8000)")
    add("--base-url", type=_base_url, metavar="URL", help="where the site will be hosted")
    add("--campaign", type=Path, metavar="FILE", help="a backup whose public matter to publish")
    add("--publish-everything", action="store_true", help="publish its private matter too")
    return flags


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if options.publish_everything and not options.campaign:
        parser().error("--publish-everything needs --campaign")
    # Imported late, as build.py reads the flags before it has installed Jinja.
    from web.site.builder import build_site

    try:
        index = build_site(
            options.out,
            base_url=options.base_url,
            campaign=options.campaign,
            everything=options.publish_everything,
        )
        print(f"Built {index} ({index.stat().st_size / 1e6:.1f} MB)", flush=True)
        if options.serve:
            serve(options.out, options.port)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _base_url(text: str) -> str:
    """A plain web address, ending in a slash unless it names the page itself."""
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        sound = False
    if not sound or "@" in parts.netloc or re.search(r"""[\x00-\x20\s"'<>\\?#]""", text):
        raise argparse.ArgumentTypeError(
            "must be like https://example.org/salle/, with no query, fragment or password"
        )
    return text if parts.path.endswith(("/", ".html")) else f"{text}/"
