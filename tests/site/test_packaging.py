"""Salle installs from a wheel or a git URL, and builds from a bare checkout. Needs the network."""

import os
import subprocess
import sys

import pytest

from web.site.folders import ROOT, cache_folder
from web.site.library import our_modules


def run(*command, cwd, **settings):
    env = {name: value for name, value in os.environ.items() if name != "SALLE_CACHE"} | settings
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def from_wheel(python, checkout):
    run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "wheels", ".", cwd=checkout)
    return next(checkout.glob("wheels/salle-*.whl"))


def from_git(python, checkout):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", *author, "commit", "--no-verify", "--no-gpg-sign", "-m", "All", cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.fixture(scope="module")
def user_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("user-cache")


@pytest.mark.parametrize("source", [from_wheel, from_git])
@pytest.mark.exhaustive
def test_the_installed_command_builds_a_site_and_the_rules_play_the_readme_duel(
    source, checkout, tmp_path, user_cache, new_visit
):
    run(sys.executable, "-m", "venv", "clean", cwd=tmp_path)
    python = tmp_path / "clean/bin/python"
    run(python, "-m", "pip", "install", source(python, checkout), cwd=tmp_path)

    run(python.with_name("salle"), "--out", "site", cwd=tmp_path, XDG_CACHE_HOME=user_cache)
    assert list(user_cache.glob("salle/npm-*/node_modules/pyodide"))
    assert (
        new_visit(offline=True).open((tmp_path / "site/index.html").as_uri()).python("6 * 7") == 42
    )

    played = run(python, "-m", "doctest", "-v", checkout / "README.md", cwd=tmp_path).stdout
    assert "'Bernadette'\nok" in played

    script = "import importlib.util as u, rules; print(u.find_spec('build'), rules.__file__)"
    assert run(python, "-c", script, cwd=tmp_path).stdout.startswith(f"None {tmp_path}/clean/")


@pytest.mark.exhaustive
def test_a_bare_python_gets_its_own_venv_and_a_second_build_installs_nothing(checkout, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", "bare", cwd=tmp_path)
    command = [tmp_path / "bare/bin/python", "build.py"]
    assert ".venv" in run(*command, cwd=checkout, SALLE_CACHE=cache_folder()).stderr
    assert (checkout / "dist/index.html").exists()
    again = run(*command, cwd=checkout, SALLE_CACHE=cache_folder(), PIP_NO_INDEX="1")
    assert "Installing" not in again.stderr


def test_the_rules_import_with_the_standard_library_alone():
    modules = [path.removesuffix(".py").replace("/", ".") for path in our_modules()]
    script = f"import {', '.join(name for name in modules if name.startswith('rules.'))}"
    loaded = "import sys; print(*{name.split('.')[0] for name in sys.modules})"
    names = run(sys.executable, "-S", "-c", f"{script}; {loaded}", cwd=ROOT).stdout.split()
    assert set(names) - sys.stdlib_module_names == {"__main__", "rules"}
