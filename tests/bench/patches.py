"""What each change in `trimming.py` earns: `python -m tests.bench.patches [--runs N]`.

The library is built without one change at a time. Each is weighed gzipped, and started under Node,
where each import counts at its quickest, as whole starts vary too much to compare (Linux only).
"""

import argparse
import gzip
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from web.site import library
from web.site.folders import SITE
from web.site.node import node_modules, run_script
from web.site.trimming import REWRITES

START = Path(__file__).with_name("start.mjs")


def built_without(package, job):
    """The library with no rewrite of `package`."""
    site = job / "web/site"
    site.mkdir(parents=True, exist_ok=True)
    shutil.copy(SITE / "compiler.py", site)
    kept = {
        path: {old: new for old, new in changes.items() if package_of(path, old) != package}
        for path, changes in REWRITES.items()
    }
    trimming = (SITE / "trimming.py").read_text()
    if package == "asyncio":
        trimming = trimming.replace("asyncio.unix_events", "")
    (site / "trimming.py").write_text(f"{trimming}\nREWRITES = {kept!r}")
    run_script("compile.mjs", site.parent, job)
    return (job / "library.zip").rename(job / f"without-{package}.zip")


def package_of(path, text):
    package = path.partition("/")[0].removesuffix(".py")
    return f"{package}' docstrings" if "__doc__" in text else package


def timed(file, runs):
    """In ms: the CPU time of a whole start, and the time that its imports take."""
    starts, imports = [], {}
    for _ in range(runs):
        command = ["node", START, node_modules(), file]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        starts.append(float(done.stdout))
        for taken, name in re.findall(r"(\d+) \| +\d+ \| +(\S+)", done.stderr):
            imports.setdefault(name, []).append(int(taken) / 1000)
    return min(starts), sum(map(min, imports.values()))


def main():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--runs", type=int, default=5)
    runs = flags.parse_args().runs
    with TemporaryDirectory() as folder:
        job = Path(folder)
        with ZipFile(job / "sources.zip", "w") as archive:
            for path, source in (library.written_sources() | library.made_sources()).items():
                archive.writestr(path, source)
        changed = (package_of(path, text) for path in REWRITES for text in REWRITES[path])
        packages = ["nothing", *dict.fromkeys(changed)]
        files = [built_without(package, job) for package in packages]
        sizes = [len(gzip.compress(file.read_bytes(), 6)) / 1000 for file in files]
        starts, imports = zip(*(timed(file, runs) for file in files), strict=True)
    print("| Without the change to | More download (KB) | More time to start |\n|---|---|---|")
    for package, size, taken in zip(packages, sizes, imports, strict=True):
        print(f"| {package} | {size - sizes[0]:.0f} | {(taken - imports[0]) / starts[0]:.1%} |")


if __name__ == "__main__":
    main()
