"""What the built folder holds."""

import base64
import gzip
import hashlib
import json
import re
import struct

import pytest
from bs4 import BeautifulSoup

from web.site.builder import build_site


@pytest.fixture(scope="module")
def page(site):
    return BeautifulSoup((site / "index.html").read_bytes(), "html.parser")


def test_the_download_is_within_its_budget(site):
    assert len(gzip.compress((site / "index.html").read_bytes(), 6)) <= 6_100_000


def test_the_whole_matrix_is_in_the_first_100_kb(site):
    start = BeautifulSoup((site / "index.html").read_bytes()[:100_000], "lxml")
    cells = start.select("[data-skill][data-opposition]")
    assert len({(cell["data-skill"], cell["data-opposition"]) for cell in cells}) == 361


def test_the_policy_allows_exactly_the_inline_code_and_no_outside_host(page):
    policy = page.find("meta", {"http-equiv": "Content-Security-Policy"})["content"]
    sources = {name: set(rest) for name, *rest in map(str.split, policy.split(";"))}

    def hashes(selector):
        digests = (hashlib.sha256(tag.string.encode()).digest() for tag in page.select(selector))
        return {f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests}

    assert sources.pop("default-src") == {"'none'"}
    assert sources.pop("script-src") == hashes("script:not([type])") | {
        "blob:",
        "'wasm-unsafe-eval'",
    }
    assert sources.pop("worker-src") == {"'self'", "blob:"}
    assert sources.pop("style-src") == hashes("style")
    assert set().union(*sources.values()) <= {"'none'", "'self'", "data:", "file:"}


def test_styles_and_fonts_are_all_inline(page):
    urls = re.findall(r"url\([\"']?(.{20})", "".join(tag.string for tag in page.select("style")))
    assert any(url.startswith("data:font/woff2") for url in urls)
    assert all(url.startswith(("data:", "#")) for url in urls)
    assert not page.select('script[src], link:not([href^="data:"])')


def test_the_notices_name_what_is_shipped(page):
    notices = page.select_one("template#notices")
    assert notices.find(True) is None
    text = "".join(notices.children)
    shipped = """Pyodide CPython @pyscript/core polyscript idiomorph Jinja2 MarkupSafe attrs cattrs
        charset-normalizer segno typing_extensions"""
    assert set(shipped.split()) <= set(re.findall(r"==== (\S+)", text))
    for licence in ("Mozilla Public License", "Apache License", "PYTHON SOFTWARE", "SIL OPEN FONT"):
        assert licence in text
    for part in ("mimalloc", "hiwire", "stackframe", "Igino Marini"):
        assert part in text
    bsd = dict(re.findall(r"---- (Zstandard|mpdecimal) ----(.*?)SUCH DAMAGE", text, re.DOTALL))
    assert "Meta Platforms" in bsd["Zstandard"]
    assert "Stefan Krah" in bsd["mpdecimal"]


def test_the_icons_are_the_sizes_that_the_manifest_says(site):
    icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    pngs = [icon for icon in icons if icon["type"] == "image/png"]
    assert {icon["sizes"] for icon in pngs} == {"192x192", "512x512"}
    for icon in pngs:
        width, height = struct.unpack(">II", (site / icon["src"]).read_bytes()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_a_build_leaves_other_files_alone(tmp_path, site):
    (tmp_path / "CNAME").write_text("example.org")
    build_site(tmp_path)
    assert (tmp_path / "CNAME").read_text() == "example.org"
    assert {file.name for file in tmp_path.iterdir()} == {"CNAME"} | {
        file.name for file in site.iterdir()
    }
