"""What each change in `trimming.py` earns: `python -m tests.bench.patches [--runs N]`.

The library is built without one change at a time. Each is weighed gzipped, and started under Node,
where the least CPU time of the runs counts (Linux only).
"""

import argparse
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


def cpu_time(file):
    return float(subprocess.check_output(["node", START, node_modules(), file]))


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
        rounds = [[cpu_time(file) for file in files] for _ in range(runs)]
    times = [min(each) for each in zip(*rounds, strict=True)]
    print("| Without the change to | More download (KB) | CPU time (ms) | More CPU time |")
    print("|---|---|---|---|")
    for package, size, time in zip(packages, sizes, times, strict=True):
        print(f"| {package} | {size - sizes[0]:.0f} | {time:.0f} | {time / times[0] - 1:.1%} |")


if __name__ == "__main__":
    main()
