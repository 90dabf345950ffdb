"""Assemble index.html: readable HTML first, then the scripts, then the packed runtime."""

import base64
import hashlib
import html
import re

import deflate
from markupsafe import Markup

from web.site.bundles import bundle
from web.site.cache import cached, fingerprint
from web.site.errors import BuildError
from web.site.folders import STATIC
from web.site.installable import installable_files
from web.site.interpreter import interpreter
from web.site.library import library
from web.site.notices import notices
from web.site.own_files import EMPTY_RECIPE, RECIPE, with_recipe
from web.ui.templating import environment

# Each part is an element of its own, so the loader can count and unpack them as they arrive.
PART_BYTES = 3 * 2**16
UNSTAMPED = '<meta name="salle-version" content="">'


def app_files(body: str, base_url: str | None) -> dict[str, bytes]:
    """The whole page around `body`, and the files that lie beside it, by name."""
    bundles = bundle()
    scripts = {
        name: _inline(bundles.text[f"{name}.js"]) for name in ("head", "waking", "page", "loader")
    }
    styles = {name: _inline(bundles.text[f"{name}.css"]) for name in ("salle", "fonts")}
    assets = {
        "wasm": interpreter(bundles.text["runtime.js"]),
        "runtime": bundles.text["runtime.js"].encode(),
        "library": library(),
    }
    packed = {name: _pack(name, content) for name, content in assets.items()}
    worker = _inline(bundles.text["worker.js"])
    # Escaped just as a browser writes it out again.
    licences = Markup(html.escape(html.unescape(notices(bundles.packages)), quote=False))
    template = environment.get_template("site/templates/page.html")
    page = template.render(
        policy=Markup(_policy(list(scripts.values()), list(styles.values()))),
        base_url=base_url,
        icon=base64.b64encode((STATIC / "icon.svg").read_bytes()).decode(),
        body=Markup(body),
        scripts=scripts,
        worker=worker,
        styles=styles,
        notices=licences,
        build=fingerprint(assets.values())[:32],
        assets=packed,
    )
    version = fingerprint([page.encode()])[:16]
    page = page.replace(UNSTAMPED, UNSTAMPED.replace('""', f'"{version}"'), 1)
    assets_at = page.encode().index(EMPTY_RECIPE.encode())
    beside = {"fonts.css": styles["fonts"].encode(), **installable_files(version, assets_at)}
    elements = {
        **{"styles": styles["salle"], "snapshot-worker": worker, "loader": scripts["loader"]},
        **{"fonts": styles["fonts"], "page-script": scripts["page"]},
        **{"notices": licences, RECIPE: ""},
        **{f"asset-{name}-{n}": part for name in packed for n, part in enumerate(packed[name])},
    }
    # The service worker comes last: a browser that sees the new one then finds the new page.
    return {"index.html": with_recipe(page, elements, beside).encode(), **beside}


def _inline(code: str) -> Markup:
    if found := re.search(r"</script|</style|<!--|\r|\0", code, re.IGNORECASE):
        raise BuildError(f"{found[0]!r} would not survive in an inline script or style.")
    return Markup(code)


def _policy(scripts: list[Markup], styles: list[Markup]) -> str:
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src {_hashes(scripts)} blob: 'wasm-unsafe-eval'",
            f"style-src {_hashes(styles)}",
            "img-src 'self' data:",
            "font-src data:",
            "connect-src 'self'",
            "frame-src 'self' file:",
            "manifest-src 'self'",
            "worker-src 'self' blob:",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def _hashes(texts: list[Markup]) -> str:
    digests = (hashlib.sha256(text.encode()).digest() for text in texts)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


def _pack(name: str, content: bytes) -> list[str]:
    # libdeflate's gzip is 4% smaller than zlib's, and its higher levels add only time.
    packed = cached(f"{name}.gzip", [content], lambda: bytes(deflate.gzip_compress(content, 10)))
    return [
        base64.b64encode(packed[start : start + PART_BYTES]).decode()
        for start in range(0, len(packed), PART_BYTES)
    ]
