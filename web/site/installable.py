"""The files beside index.html that let a hosted site install and open offline."""

import json

from web.site.cache import cached, fingerprint
from web.site.folders import SITE, STATIC
from web.site.node import LOCK, run_script

CREAM = "#f4ecd9"
OXBLOOD = "#7a1f24"
ICON = STATIC / "icon.svg"

MANIFEST = {
    "name": "Salle",
    "short_name": "Salle",
    "description": "A table companion for duels, contests and melees.",
    "lang": "en",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": CREAM,
    "theme_color": OXBLOOD,
    "icons": [
        {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icon-mask.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ],
}


def installable_files(page_version: str, assets_at: int) -> dict[str, bytes]:
    """`assets_at` counts the bytes of the page that a start needs, if it has its assets ready."""
    files = {
        "manifest.webmanifest": json.dumps(MANIFEST, indent=2).encode(),
        "icon.svg": ICON.read_bytes(),
        "icon-192.png": _png("192"),
        "icon-512.png": _png("512"),
        # Phones cut their own corners, so these two are filled to the edge.
        "icon-mask.png": _png("512", OXBLOOD),
        "apple-touch-icon.png": _png("180", OXBLOOD),
    }
    worker = (STATIC / "service-worker.js").read_text(encoding="utf-8")
    release = {
        "id": fingerprint([page_version.encode(), worker.encode(), *files.values()])[:16],
        "pageVersion": page_version,
        "assetsAt": assets_at,
        "files": list(files),
    }
    files["service-worker.js"] = f"const RELEASE = {json.dumps(release)};\n{worker}".encode()
    return files


def _png(*look: str) -> bytes:
    inputs = [file.read_bytes() for file in (ICON, LOCK, SITE / "icons.mjs")]
    return cached(f"icon-{''.join(look)}", inputs, lambda: run_script("icons.mjs", ICON, *look))
