"""Compiled templates are kept between runs, as compiling them costs each process seconds."""

from pathlib import Path
from zlib import crc32

from jinja2 import FileSystemBytecodeCache

from web.ui import templating
from web.wording import figures


def pytest_configure():
    # Jinja sees a changed template, but not changed settings, or a filter applied to a constant.
    mark = crc32(b"".join(Path(each.__file__).read_bytes() for each in (templating, figures)))
    templating.environment.bytecode_cache = FileSystemBytecodeCache(pattern=f"salle-{mark:x}-%s")
