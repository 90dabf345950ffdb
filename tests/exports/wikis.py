"""Debian's MediaWiki and DokuWiki, each set up once in a temporary folder."""

import atexit
import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

MEDIAWIKI = Path("/usr/share/mediawiki/maintenance")
DOKUWIKI = Path("/usr/share/dokuwiki/bin")


def mediawiki(markup):
    return php(MEDIAWIKI / "parse.php", "--conf", _mediawiki_settings(), "--quiet", stdin=markup)


def dokuwiki(markup):
    prelude = f"auto_prepend_file={_dokuwiki_prelude()}"
    return php(DOKUWIKI / "render.php", options=("-d", prelude), stdin=markup)


@contextmanager
def served_mediawiki(settings):
    """A new wiki on loopback, with more `settings`. Gives a function that saves a page there."""
    config, log = _install_mediawiki(), _folder() / "log"
    with log.open("w") as errors:
        server = subprocess.Popen(
            ["php", "-S", "127.0.0.1:0", "-t", MEDIAWIKI.parent],
            env=os.environ | {"MW_CONFIG_FILE": str(config)},
            stderr=errors,
        )
    try:
        while not (started := re.search(r"http://127.0.0.1:\d+", log.read_text())):
            assert server.poll() is None, log.read_text()
            time.sleep(0.05)
        with config.open("a") as file:
            file.write(f"$wgServer = '{started[0]}';\n$wgFavicon = 'data:,';\n{settings}\n")

        def save(title, markup):
            php(MEDIAWIKI / "edit.php", "--conf", config, title, stdin=markup)
            return f"{started[0]}/index.php?title={title}"

        yield save
    finally:
        server.terminate()
        server.wait()


def php(script, *arguments, options=(), stdin=""):
    installed = shutil.which("php") and script.exists()
    assert installed, "Run: apt-get install mediawiki dokuwiki php-cli php-sqlite3"
    command = ["php", *options, script, *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def _folder():
    folder = Path(tempfile.mkdtemp(prefix="salle-wiki-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _install_mediawiki():
    folder = _folder()
    options = ["--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}"]
    options += ["--scriptpath", ""]
    php(MEDIAWIKI / "install.php", *options, "--pass=only-for-this-test", "Salle", "Admin")
    return folder / "LocalSettings.php"


@cache
def _mediawiki_settings():
    settings = _install_mediawiki()
    with settings.open("a") as file:
        # Off in a new wiki, but on in many old ones.
        file.write("$wgEnableMagicLinks = ['ISBN' => true, 'PMID' => true, 'RFC' => true];\n")
    return settings


@cache
def _dokuwiki_prelude():
    folder = _folder()
    data = "pages attic media media_attic meta media_meta cache index locks tmp log"
    for name in data.split():
        (folder / name).mkdir()
    (folder / "local.php").write_text("<?php $conf['savedir'] = __DIR__;\n")
    prelude = folder / "prelude.php"
    prelude.write_text("<?php define('DOKU_CONF', __DIR__ . '/');\n")
    return prelude
