"""What each patch earns alone: `python -m tests.bench.patches [--runs N] [PATCH ...]`.

A copy of the source is built without one patch at a time. The builds take turns at a cold start and
a second visit, each in a new Chromium, and are compared by their main thread's CPU time.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.startup import CPU, Gzipping, gzipped, new_browser, timed_visit
from tests.browser.hosts import hosting
from web.site.folders import ROOT
from web.site.node import node_modules

TIME = f"{CPU},  (s)"


def unwritten(*paths):
    """Leave these files of Python's library, or of a package's, as they come."""
    return [("trimming.py", f'    "{path}": {{', f'    "no {path}": {{') for path in paths]


# By the patch's name: each file of web/site, a text in it, and what takes its place.
WITHOUT = {
    "nothing": [],
    "asyncio": [
        *unwritten("asyncio/__init__.py", "asyncio/events.py"),
        ("trimming.py", "asyncio.unix_events ", ""),
    ],
    "package loader": unwritten("pyodide/_package_loader.py"),
    "Jinja": unwritten("jinja2/__init__.py", "jinja2/environment.py"),
    "xml.sax": unwritten("xml/sax/saxutils.py"),
    "dataclasses' methods": [
        ("trimming.py", f'        "{start}', "#") for start in ("exec(txt", "fns = ns[")
    ],
    "dataclasses' docstrings": [("trimming.py", '        "if not getattr(cls', "#")],
    "PyScript's source": [("bundle.mjs", '  ["@pyscript/core/src/stdlib.js"', "//")],
    "unread exports": [("bundle.mjs", "await withoutUnreadExports(source)", "source")],
    "unused exports": [("interpreter.py", "if id == EXPORT_SECTION", "if False")],
}


def build_without(edits, job, out):
    for name in ("rules", "web"):
        shutil.copytree(ROOT / name, job / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name, before, after in edits:
        source = (file := job / "web/site" / name).read_text(encoding="utf-8")
        assert source.count(before) == 1, before
        file.write_text(source.replace(before, after), encoding="utf-8")
    build = "import sys, web.site.cli; sys.exit(web.site.cli.main())"
    settings = os.environ | {"SALLE_CACHE": str(job.with_name("cache")), "PYTHONPATH": str(job)}
    command = [sys.executable, "-c", build, "--out", out]
    subprocess.run(command, cwd=job, env=settings, check=True, stdout=subprocess.DEVNULL)


def starts(playwright, url):
    """The CPU time of a cold start and of a second visit, in seconds."""
    with new_browser(playwright) as context:
        cold = timed_visit(context, url, "")
        context.pages[-1].wait_for_selector("[data-snapshot]", state="attached")
        context.pages[-1].evaluate("navigator.serviceWorker.ready")
        later = [timed_visit(context, url, "")[TIME] for _ in range(3)]
        return cold[TIME], min(later)


def typical(times):
    """The mean of the quicker half, as whatever else the machine does only adds."""
    return mean(sorted(times)[: (len(times) + 1) // 2])


def main():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--runs", type=int, default=8)
    flags.add_argument("patches", nargs="*", default=list(WITHOUT)[1:])
    options = flags.parse_args()
    names = ["nothing", *options.patches]
    with (
        TemporaryDirectory() as folder,
        hosting(Path(folder, "sites"), Gzipping) as host,
        sync_playwright() as playwright,
    ):
        packages, sizes = node_modules().parent, []
        shutil.copytree(packages, Path(folder, "cache", packages.name), symlinks=True)
        for number, name in enumerate(names):
            build_without(WITHOUT[name], Path(folder, name), host.folder / str(number))
            sizes.append(len(gzipped(host.folder / f"{number}/index.html")))
        runs = [
            [starts(playwright, f"{host.url}{number}/") for number in range(len(names))]
            for _ in range(options.runs)
        ]
    times = [
        [typical(each) for each in zip(*build, strict=True)] for build in zip(*runs, strict=True)
    ]
    print("| Without the patch to | More download | Cold start | Second visit |\n|---|---|---|---|")
    for name, size, (cold, second) in list(zip(names, sizes, times, strict=True))[1:]:
        costs = f"{cold / times[0][0] - 1:+.0%} | {second / times[0][1] - 1:+.0%}"
        print(f"| {name} | {(size - sizes[0]) / 1000:.0f} KB | {costs} |")


if __name__ == "__main__":
    main()
