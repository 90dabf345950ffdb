"""What the page's library holds beyond, or short of, what its import statements say."""

# Our own code, shipped whole. The rest is whatever it imports, and so on.
OURS = {"rules", "web", "salle_boot", "salle_contents", "salle_templates", "sitecustomize"}

# Imported from C, from JavaScript or by name, where no import statement shows it.
UNSEEN = """
    _pyodide._future_helper _pyodide.docstring _pyodide.jsbind pyodide._package_loader
    pyodide._state pyodide.code pyodide.ffi pyodide.webloop pyscript
    _pylong annotationlib copyreg secrets traceback warnings
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.raw_unicode_escape
    encodings.shift_jis encodings.unicode_escape encodings.utf_8 encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.cp1251 charset_normalizer
"""

# Of no use in a page. A library's import of these is not followed if it is optional or made inside
# a function: they serve command lines, debuggers, networks, processes, threads and archives.
UNWANTED = """
    _pydatetime _pydecimal _pyio _pyrepl argparse asyncio.unix_events asyncio.windows_events bz2
    compression concurrent.futures.interpreter concurrent.futures.process concurrent.futures.thread
    concurrent.interpreters ctypes difflib doctest email getopt getpass gettext http
    importlib.metadata importlib.readers importlib.resources jinja2.bccache jinja2.compiler
    jinja2.ext jinja2.lexer jinja2.parser jinja2.sandbox locale lzma multiprocessing optparse pdb
    pickle platform plistlib pprint py_compile pydoc pyodide._nodesock_transport pyscript.web
    rlcompleter shutil socket ssl statistics subprocess sysconfig tarfile tempfile tracemalloc
    unittest urllib.error urllib.request webbrowser xml.sax.expatreader zipfile
"""

_SOCKETS_AND_THREADS = ("base_events", "streams", "subprocess", "threads")

# Takes the place of compiling every method of every dataclass, which was a seventh of a cold start.
_ON_FIRST_CALL = """
        def deferred(name, source):
            made = {}
            def stand_in(*args, **kwargs):
                if not made:
                    maker = f"def make({local_vars}):\\n{source}\\n return {name}"
                    exec(maker, self.globals, made)
                    made[name] = made["make"](**self.locals)
                    setattr(cls, name, made[name])
                return made[name](*args, **kwargs)
            stand_in.__name__ = name
            return stand_in
        fns = map(deferred, self.names, self.src)
"""

# Changes to others' source: by file, each text that must occur in it and what takes its place.
# All but the last shorten the download, by imports that serve only code which the page never runs.
REWRITES = {
    # Pyodide brings its own event loop.
    "asyncio/__init__.py": {
        **{f"from .{name} import *": "" for name in _SOCKETS_AND_THREADS},
        **{f"{name}.__all__ +": "" for name in _SOCKETS_AND_THREADS},
        "from .unix_events import *": "pass",
        "__all__ += unix_events.__all__": "",
        "unix_events._DefaultEventLoopPolicy": "events._BaseDefaultEventLoopPolicy",
    },
    "asyncio/events.py": {
        "import socket": "import _socket as socket",
        "import subprocess": "",
        "subprocess.PIPE": "None",
    },
    # The page installs no packages.
    "pyodide/_package_loader.py": {
        "import shutil": "",
        "from tempfile import NamedTemporaryFile": "",
        "from .common import install_files": "",
        "from zipfile import ZipFile": "",
        "if IN_PYODIDE:\n    shutil.": "if False:\n    shutil.",
    },
    # The templates are compiled by the build.
    "jinja2/__init__.py": {"from .bccache import": "# from .bccache import"},
    "jinja2/environment.py": {
        "from .compiler import CodeGenerator": "CodeGenerator = None",
        "from .compiler import generate": "",
        "from .lexer import": "# from .lexer import",
        "from .parser import Parser": "",
    },
    "xml/sax/saxutils.py": {"import os, urllib.parse, urllib.request": "import os, urllib.parse"},
    "dataclasses.py": {
        # Nothing reads the docstring that each would take time to write for itself.
        "if not getattr(cls, '__doc__'):": "if False:",
        "exec(txt, self.globals, ns)": "",
        "fns = ns['__create_fn__'](**self.locals)": _ON_FIRST_CALL,
    },
}
