"""The one Jinja environment, used by the build and in the browser."""

import json
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from web.core.forms import Form
from web.ui import heraldry
from web.wording import figures


class _Unindented(FileSystemLoader):
    """Templates lie beside their panels. Their indentation is for reading, and is not sent."""

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_current = super().get_source(environment, template)
        return re.sub(r"(?m)^ +", "", source), path, is_current

    def list_templates(self) -> list[str]:
        """With the style sheets, from which a still takes its own."""
        return [name for name in super().list_templates() if name.endswith((".html", ".css"))]


environment = Environment(
    loader=_Unindented(Path(__file__).parents[1]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


_RIGHT_TO_LEFT = re.compile("([{0}](?:[ {0}]*[{0}])?)".format("\u0590-\u08ff"))
_encode = json.JSONEncoder(separators=(",", ":")).encode


def render(template: str, /, **context: object) -> str:
    return environment.get_template(template).render(context)


def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(environment.get_template(template).module, name)
    return found


@lru_cache(maxsize=32)
def _options(pairs: tuple[tuple[str, str], ...]) -> str:
    return str(Markup("").join(Markup('<option value="{}">{}</option>').format(*p) for p in pairs))


def option_list(pairs: Iterable[tuple[str, str]], chosen: str) -> Markup:
    """A roster of hundreds stands in several menus on every tap, so its markup is kept."""
    opening = f'<option value="{escape(chosen)}"'
    return Markup(_options(tuple(pairs)).replace(opening, f"{opening} selected", 1))


def arguments(args: object) -> Markup:
    """An action's arguments, for an attribute in single quotes. Jinja's `tojson` is slower."""
    return Markup(_encode(args).replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;"))


def isolated(text: str) -> str:
    """Fence off right-to-left names in a sentence, which would drag its figures along."""
    pieces = _RIGHT_TO_LEFT.split(text)
    if len(pieces) == 1:
        return text
    fenced = (Markup("<bdi>%s</bdi>") % each if n % 2 else each for n, each in enumerate(pieces))
    return Markup("").join(fenced)


class Bearer(Protocol):
    """A sheet, or someone in a bout."""

    @property
    def name(self) -> str: ...

    @property
    def arms(self) -> str: ...


def arms(bearer: Bearer) -> Markup:
    """His coat of arms. A stranger's is drawn from his name."""
    return _drawn(getattr(bearer, "borne_arms", bearer.arms) or bearer.name)


@lru_cache(maxsize=512)
def _drawn(code: str) -> Markup:
    return Markup(render("ui/arms.html", arms=heraldry.arms(code)))


# For a macro whose arguments never change, such as a pass that has been fought.
environment.globals["remembered"] = lru_cache(maxsize=512, typed=True)
environment.globals["blank_form"] = lambda name: Form(name, {}, {})
environment.globals["LONGEST_QR"] = 2000
environment.filters.update(
    length_in_100=lambda share: round(100 * max(0.0, float(share)), 1),
    arguments=arguments,
    arms=arms,
    blazon=lambda code: heraldry.arms(code).blazon,
    isolated=isolated,
    percent=figures.percent,
    figure=figures.figure,
    signed=figures.signed,
    counted=figures.counted,
    listed=figures.listed,
    rolled=figures.rolled,
    option_list=option_list,
    paired=lambda names: [(name, name) for name in names],
)
