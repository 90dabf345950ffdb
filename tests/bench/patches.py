"""What each change in `trimming.py` earns: `python -m tests.bench.patches`.

The library is built without one change at a time, weighed gzipped, and started under Node. Bytes
are counted, as the time of a start varies by more than most changes earn.
"""

import gzip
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
    kept = {path: changes for path, changes in REWRITES.items() if package_of(path) != package}
    trimming = (SITE / "trimming.py").read_text()
    if package == "asyncio":
        trimming = trimming.replace("asyncio.unix_events", "")
    (site / "trimming.py").write_text(f"{trimming}\nREWRITES = {kept!r}")
    run_script("compile.mjs", site.parent, job)
    return (job / "library.zip").rename(job / f"without-{package}.zip")


def package_of(path):
    return path.partition("/")[0].removesuffix(".py")


def main():
    with TemporaryDirectory() as folder:
        job = Path(folder)
        with ZipFile(job / "sources.zip", "w") as archive:
            for path, source in (library.written_sources() | library.made_sources()).items():
                archive.writestr(path, source)
        packages = ["nothing", *dict.fromkeys(map(package_of, REWRITES))]
        files = [built_without(package, job) for package in packages]
        sizes = [len(gzip.compress(file.read_bytes(), 6)) / 1000 for file in files]
        loaded = [int(subprocess.check_output(["node", START, node_modules(), f])) for f in files]
    print("| Without the change to | More download (KB) | More bytecode to start |\n|---|---|---|")
    for package, size, needed in zip(packages, sizes, loaded, strict=True):
        print(f"| {package} | {size - sizes[0]:.0f} | {needed / loaded[0] - 1:.1%} |")


if __name__ == "__main__":
    main()
