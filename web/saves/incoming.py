"""Read whatever is brought to Salle: a backup, a parcel, a saved page, a link or a roster."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.campaign import Campaign, Rulings, Sheet, require_room
from rules.errors import RuleError
from web.saves import codec, links, migrations, records, unknown
from web.saves.links import Parcel
from web.saves.records import Records

if TYPE_CHECKING:
    from web.saves.rosters.edits import ReadRow

MAX_FILE = 64_000_000
# A link is sought in no longer a text than this.
MAX_WORDS = 200_000

Incoming = Campaign | Parcel

_NOT_TEXT = (
    "That is not text in UTF-8, UTF-16 or Windows' Western encoding. From a spreadsheet, save as "
    "“CSV UTF-8” or paste the cells."
)


@dataclass(frozen=True)
class Spreadsheet(Parcel):
    """A roster, with the row that each of its sheets came from."""

    rows: tuple["ReadRow", ...] = ()


class PendingImport(NamedTuple):
    """What was brought. A backup also brings the records of the `device` that made it."""

    content: Incoming
    device: Records = MappingProxyType({})


class Damaged(RuleError):
    """A campaign that cannot be opened whole. `records` gives what there is to salvage."""

    def __init__(self, message: str, records: Callable[[], Records]) -> None:
        super().__init__(message)
        self.records = records


def require_size(size: int) -> None:
    if size > MAX_FILE:
        raise RuleError(f"That file is too large: the limit is {MAX_FILE // 10**6} MB.")


def sheets_of(brought: Incoming) -> tuple[Sheet, ...]:
    return brought.sheets if isinstance(brought, Parcel) else tuple(brought.sheets.values())


def text_of(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # No threshold: names and notes may look like noise, and must be read all the same.
    readings = from_bytes(
        content,
        threshold=100,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
    )
    try:
        # Nearly any bytes are cp1252, so that reading comes last, however good it looks.
        return str(min(readings, key=lambda reading: reading.could_be_from_charset == ["cp1252"]))
    except ValueError:
        raise RuleError(_NOT_TEXT) from None


def is_words(text: str) -> bool:
    """Whether a link may be sought in it. The notes in a file or a roster may hold one too."""
    from web.saves import rosters

    if len(text) > MAX_WORDS or text.lstrip("\ufeff \r\n\t").startswith(("{", "<!", "<html")):
        return False
    return not (rosters.has_header(text) or '"format"' in text[:200])


def route_in(text: str) -> str:
    """The route of a pasted link that another panel opens, such as orders, or ""."""
    route = links.find_route(text) if "/" in text and is_words(text) else ""
    return "" if route.startswith("open/") else route


def read(text: str, rulings: Rulings) -> Incoming:
    return receive(text, rulings).content


def receive(text: str, rulings: Rulings) -> PendingImport:
    """Tell the kind of text by its beginning. A roster is read under the table's `rulings`."""
    require_size(len(text))
    text = text.removeprefix("\ufeff")
    start = text.lstrip()[:20].lower()
    if not start:
        raise RuleError("There is nothing to read: the text is empty.")
    if start.startswith(("<!", "<html")):
        return _read_page(text)
    if "\ufffd" in text or "\0" in text:
        raise RuleError(_NOT_TEXT)
    # A lone bracket may open a Markdown link, or the title above a roster.
    if re.match(r'\{|\[\s*[\[\]{"]', start):
        return _read_file(text)
    if marked := re.search(r'\{\s*"format":\s*"salle"', text[:200]):
        # Pasted from a chat, with a code fence or a few words around it.
        return _read_file(text[marked.start() :].rstrip().removesuffix("```"))
    from web.saves import rosters

    # A roster's notes may hold a link.
    words = len(text) <= MAX_WORDS and not rosters.has_header(text)
    if words and (code := links.find_code(text)) is not None:
        return PendingImport(read_link(code))
    rows = rosters.read_rows(text, rulings)
    return PendingImport(Spreadsheet(rulings, tuple(row.sheet for row in rows), rows=rows))


def read_file(text: str) -> Incoming:
    return _read_file(text).content


def _read_file(text: str) -> PendingImport:
    try:
        return _unpack(text)
    except RuleError as error:
        error.args = (f"That file cannot be opened: {str(error).rstrip('.')}.",)
        raise


def read_link(code: str) -> Parcel:
    try:
        found = _unpack(links.decode(code)).content
        if not isinstance(found, Parcel):
            raise RuleError("it does not hold a sheet, a bout or a report")
    except RuleError as error:
        raise RuleError(f"This link cannot be opened: {error}.") from None
    return found


def _read_page(text: str) -> PendingImport:
    carried = re.search(r'<script [^<>]{0,80}id="carried"[^<>]{0,80}>([^<]+)', text)
    if not carried:
        raise RuleError("That page holds no campaign. Use “Save this page” to make one that does.")
    return _read_file(carried[1])


def _unpack(text: str) -> PendingImport:
    data = _loaded(text)
    codec.version_of(data)
    held = data.keys() & {"campaign", "parts", "parcel"}
    if held == {"campaign"} and isinstance(data["campaign"], dict):
        # Too much is refused before the slow work of checking every value.
        tables = (data["campaign"].get(table) for table in ("sheets", "bouts", "log"))
        require_room(*(len(each) if isinstance(each, dict | list) else 0 for each in tables))
        device = codec.typed(data.get("device", {}), dict[str, str])
        return PendingImport(_campaign(migrations.file(data)["campaign"]), device)
    if held == {"parts"} and isinstance(data["parts"], dict):
        return PendingImport(_assembled(data["parts"]))
    if held == {"parcel"}:
        parcel: Parcel = codec.typed(migrations.file(data)["parcel"], Parcel)
        play = parcel.play and unknown.handed_on(parcel.play, parcel.play.among_strangers())
        return PendingImport(unknown.replaced(parcel, play=play))
    raise RuleError("it holds neither one campaign nor one shared piece")


def _loaded(text: str) -> Any:
    try:
        return codec.loads(text)
    except RuleError as error:
        from web.saves import salvage, torn

        if torn.is_backup(text):
            raise Damaged(str(error), lambda: salvage.of_torn(text)) from None
        raise


def _campaign(data: dict[str, Any]) -> Campaign:
    try:
        campaign = records.checked(codec.typed(data, Campaign))
    except RuleError as error:
        from web.saves.salvage import cut_up

        raise Damaged(str(error), lambda: cut_up(data)) from None
    # A program that sorted the keys as text would otherwise reorder the roster.
    return unknown.replaced(
        campaign,
        **{
            table: dict(sorted(getattr(campaign, table).items(), key=lambda row: int(row[0])))
            for table in records.KEYED
        },
    )


def _assembled(texts: dict[str, Any]) -> Campaign:
    if not all(isinstance(text, str) for text in texts.values()):
        raise RuleError("its records are not all text")
    try:
        return records.Assembler().assemble(records.up_to_date(texts))
    except codec.Newer:
        raise
    except RuleError as error:
        raise Damaged(str(error), lambda: texts) from None
