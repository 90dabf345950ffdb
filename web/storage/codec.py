"""The rules' values to and from JSON, exactly: nothing is coerced and nothing is dropped."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any, get_args

from rules.campaign import Playable, Sheet
from rules.errors import RuleError
from web.storage import tags, unknown
from web.storage.left_out import LEFT_OUT
from web.storage.unread import Members

if TYPE_CHECKING:
    from cattrs import Converter

VERSION = 3
# Salle writes nothing a fifth as deep. A browser's stack gives out before Python's own guard.
MAX_DEPTH = 100

_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
_WANTED = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    list: "a list",
}
_TEXT = frozenset({str})
_ALWAYS_WRITTEN = object()

Hook = Callable[[object, Any], object]


class Newer(RuleError):
    """What a later release wrote is not damaged, and must be left whole."""


class TooDeep(RuleError):
    """No part of such a text is safe to parse."""


def dumps(value: object) -> str:
    """Compact ASCII JSON."""
    return json.dumps(value, default=_plain, separators=(",", ":"))


def _plain(value: Any) -> object:
    return value.members if type(value) is Members else record_of(value)


def record_of(value: Any) -> dict[str, object]:
    """A dataclass's fields as they are saved, with any unknown ones that it came with."""
    tag, left_out = _layout(value.__class__)
    record: dict[str, object] = {"type": tag} if tag else {}
    for name, usual in left_out.items():
        if (held := getattr(value, name)) != usual:
            record[name] = held
    record.update(unknown.fields_of(value))
    return record


@cache
def _layout(kind: type) -> tuple[str, dict[str, object]]:
    """A dataclass's tag, and for each field the value at which it is left out."""
    listed = LEFT_OUT.get(vars(kind).get("saved_as", ""), {})
    left_out = {field.name: listed.get(field.name, _ALWAYS_WRITTEN) for field in fields(kind)}
    return tags.tag_of(kind), left_out


def _depth(text: str) -> int:
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    steps = outside_strings.encode(errors="replace").translate(_AS_STEPS, _NOT_BRACKETS)
    return max(accumulate(memoryview(steps).cast("b")), default=0)


def loads(text: str) -> Any:
    if text.count("[") + text.count("{") > MAX_DEPTH and _depth(text) > MAX_DEPTH:
        raise TooDeep(f"it holds a nesting too large to read, over {MAX_DEPTH} deep")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.rstrip().endswith(("}", "]")) or error.pos >= len(text.rstrip()):
            raise RuleError("it is cut off before its end") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise RuleError(f"it is cut off or damaged at {where}") from None
    except ValueError:
        raise RuleError("it holds a number too large to read") from None


def _exactly(value: object, kind: type) -> Any:
    if type(value) is not kind:
        raise RuleError(f"{_WANTED.get(kind, 'a record')} was expected, not {value!r:.30}")
    return value


def _number(value: object, _: type) -> float:
    # A program that rewrites JSON may turn 3.0 into 3.
    return float(value if type(value) is int else _exactly(value, float))


# Or cattrs would have it compiled again each time that it empties its own cache.
@cache
def _record_hook(kind: type, converter: "Converter") -> Hook:
    from cattrs.gen import make_dict_structure_fn

    # Compiled when first met: most campaigns hold few of the classes that they could.
    builder: Callable[[], Any] = cache(lambda: make_dict_structure_fn(kind, converter))
    left_out = _layout(kind)[1]
    known = set(left_out)
    # The class supplies what is left out, except where its default has since been changed.
    changed = {
        field.name: loads(dumps(left_out[field.name]))
        for field in fields(kind)
        if left_out[field.name] not in (_ALWAYS_WRITTEN, field.default)
    }

    def read(value: Any, _: type) -> object:
        if type(value) is not dict:
            _exactly(value, dict)
        made = builder()(changed | value if changed else value, kind)
        if not known.issuperset(value):
            unknown.attach(made, {name: held for name, held in value.items() if name not in known})
        return made

    return read


def _list_hook(kind: Any, converter: "Converter") -> Hook:
    """cattrs' own would read a text as a list of its letters, and go on past the first fault."""
    from cattrs.errors import IterableValidationError, IterableValidationNote

    member = get_args(kind)[0]
    read_one = converter.get_structure_hook(member)

    def read(value: object, _: type) -> object:
        if member is str and type(value) is list and _TEXT.issuperset(map(type, value)):
            return tuple(value)
        made = []
        for each in _exactly(value, list):
            try:
                made.append(read_one(each, member))
            except Exception as error:
                error.add_note(IterableValidationNote("", len(made), member))
                raise IterableValidationError("", [error], kind) from None
        return tuple(made)

    return read


@cache
def _converter(*, detailed: bool) -> "Converter":
    # Imported here: a first visit has nothing to read, and should not wait for cattrs.
    from cattrs import Converter

    converter = Converter(detailed_validation=detailed)

    def tagged(value: object, table: Mapping[str, type]) -> object:
        # cattrs' own tagged unions compile every member at once, which would slow the start.
        record = dict(_exactly(value, dict))
        return converter.structure(record, table[record.pop("type")])

    for kind in (int, str, bool):
        converter.register_structure_hook(kind, _exactly)
    converter.register_structure_hook(float, _number)
    converter.register_structure_hook_factory(is_dataclass, _record_hook)
    converter.register_structure_hook_factory(lambda kind: ... in get_args(kind), _list_hook)
    converter.register_structure_hook(Sheet, lambda value, _: tagged(value, tags.SHEETS))
    converter.register_structure_hook_func(
        lambda kind: kind is Playable, lambda value, _: tagged(value, tags.BOUTS)
    )
    # To cattrs this is another union, whose members it would try to tell apart by itself.
    converter.register_structure_hook(
        Playable | None, lambda value, _: None if value is None else tagged(value, tags.BOUTS)
    )
    return converter


def typed(data: object, kind: Any) -> Any:
    """Plain data as a `kind`, or a refusal that says where it is wrong."""
    with suppress(Exception):
        return _converter(detailed=False).structure(data, kind)
    # Keeping track of the place is slow, so only data known to be wrong is read that way.
    try:
        return _converter(detailed=True).structure(data, kind)
    except Exception as error:
        from cattrs import transform_error

        fault, _, where = transform_error(error, "", _fault)[0].rpartition(" @ ")
        raise RuleError(f"{fault}, at {where.lstrip('.')}" if where else fault) from None


def _fault(error: BaseException, kind: type | None) -> str:
    if isinstance(error, RuleError):
        return str(error).rstrip(".")
    if isinstance(error, KeyError):
        return f"{error} is missing or unknown"
    return "a value is not of the right kind"


def stamped(data: Mapping[str, object]) -> dict[str, object]:
    """Mark data with the format's name and version."""
    return {"format": "salle", "version": VERSION, **data}


def version_of(data: object) -> int:
    """The format that data is marked with, if this release can read it."""
    if not isinstance(data, dict) or data.get("format") != "salle":
        raise RuleError("it was not made by Salle")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise RuleError("its version number is missing or damaged")
    if version > VERSION:
        raise Newer(f"it comes from a newer Salle (format {version}); update this one first")
    return version
