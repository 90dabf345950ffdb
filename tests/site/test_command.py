"""`python build.py`, run as a person would run it."""

import os
import re
import shutil
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from web.site.cli import parser
from web.site.folders import ROOT, cache_folder
from web.site.node import node_modules


def build(folder, *arguments, **settings):
    command = [sys.executable, folder / "build.py", *arguments]
    env = os.environ | {"SALLE_CACHE": str(cache_folder())} | settings
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def assert_one_line(done, words):
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert words in done.stderr


@pytest.mark.exhaustive
def test_the_same_source_gives_the_same_bytes_without_npm(site, checkout, tmp_path):
    """In another folder, with another hash seed and time zone, and with no step cached."""
    cache, programs = tmp_path / "cache", tmp_path / "bin"
    shutil.copytree(node_modules(), cache / node_modules().relative_to(cache_folder()))
    programs.mkdir()
    (programs / "node").symlink_to(shutil.which("node"))
    done = build(checkout, SALLE_CACHE=cache, PATH=programs, PYTHONHASHSEED="7", TZ="Asia/Tokyo")
    assert done.returncode == 0, done.stderr
    built, expected = contents(checkout / "dist"), contents(site)
    assert built.keys() == expected.keys()
    assert [name for name in built if built[name] != expected[name]] == []


@pytest.mark.exhaustive
def test_a_rebuild_ships_new_modules_with_what_they_import(checkout, new_visit):
    (checkout / "rules/novelty.py").write_text(
        "def middle():\n    import statistics\n    return statistics.median([1, 5, 9])\n"
    )
    (checkout / "web/novelty.html").write_text("<b>{{ word }}</b>")
    assert build(checkout).returncode == 0
    visit = new_visit(offline=True).open((checkout / "dist/index.html").as_uri())
    assert visit.python("import rules.novelty; rules.novelty.middle()") == 5
    render = (
        "import web.ui.templating as t; t.environment.get_template('novelty.html').render(word='<')"
    )
    assert visit.python(render) == "<b>&lt;</b>"


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("rules/bent.py", "def ("),
        ("web/bent.html", "{% if %}"),
        ("web/static/page/main.js", "("),
    ],
)
def test_a_syntax_error_stops_the_build_and_is_named(checkout, path, text):
    (checkout / path).write_text(text)
    done = build(checkout)
    assert done.returncode == 1
    assert path.rpartition("/")[2] in done.stderr
    assert not (checkout / "dist/index.html").exists()


def test_it_serves_on_loopback(tmp_path):
    flags = ["--out", tmp_path, "--serve", "--port", "0", "--base-url", "https://example.org/a&b"]
    command = [sys.executable, ROOT / "build.py", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = server.stdout.readline() + server.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+/", said)[0]
            with build_opener(ProxyHandler({})).open(url) as response:
                served = response.read()
        finally:
            server.terminate()
    assert served == (tmp_path / "index.html").read_bytes()
    assert b'<meta name="salle-base-url" content="https://example.org/a&amp;b/">' in served


def test_a_busy_port_gets_one_line(site, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = build(ROOT, "--out", tmp_path, "--serve", "--port", str(taken.getsockname()[1]))
    assert_one_line(done, "--port")


def test_an_out_that_is_a_file_gets_one_line_and_is_kept(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert_one_line(build(ROOT, "--out", tmp_path / "notes"), "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_missing_or_old_node_gets_one_line(tmp_path):
    assert_one_line(build(ROOT, PATH=tmp_path), "Node.js 20")
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    assert_one_line(build(ROOT, PATH=tmp_path), "v18.19.0")


def test_a_wrong_browser_setting_gets_one_line(tmp_path):
    done = build(ROOT, "--test", "--version", SALLE_CHROMIUM=tmp_path / "none")
    assert_one_line(done, "SALLE_CHROMIUM")


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/salle/", "https://example.org/salle/"),
        ("http://example.org:8000/salle.html", "http://example.org:8000/salle.html"),
    ],
)
def test_a_base_url_is_tidied(given, kept):
    assert parser().parse_args(["--base-url", given]).base_url == kept


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.org",
        "javascript:alert(1)",
        "https://",
        "https://[",
        "https://example.org:port/",
        "https://me:secret@example.org/",
        "https://example.org/?a=1",
        "https://example.org/#/duel",
        'https://example.org/"><script>',
        "https://example.org/a b",
    ],
)
def test_a_bad_base_url_is_refused(url, capsys):
    with pytest.raises(SystemExit):
        parser().parse_args(["--base-url", url])
    assert "must be like https://" in capsys.readouterr().err
