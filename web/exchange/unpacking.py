"""Read Salle's own files and links: a campaign, or a piece of one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.campaign import Campaign, Sheet, require_room
from rules.errors import RuleError
from web.exchange import links
from web.exchange.links import Parcel
from web.storage import codec, migrations, records, salvage, truncated, unknown
from web.storage.assembly import Assembler
from web.storage.keys import Keys
from web.storage.records import Records

if TYPE_CHECKING:
    from web.exchange.rosters.edits import ReadRow

MAX_FILE = 64_000_000
# A revision is a time in seconds. No clock gives a later one, and no edit could follow it.
LATEST_REVISION = 10**11

Incoming = Campaign | Parcel


@dataclass(frozen=True)
class Spreadsheet(Parcel):
    """A roster, with the row that each of its sheets came from."""

    rows: tuple["ReadRow", ...] = ()


class PendingImport(NamedTuple):
    """What was brought. A backup also brings `keys`, and the records of its `device`.

    `encoding` is that of a file which is not Unicode, and so may have been misread.
    """

    content: Incoming
    device: Records = MappingProxyType({})
    encoding: str = ""
    keys: Keys | None = None


class Damaged(RuleError):
    """A campaign that cannot be opened whole. `records` gives what there is to salvage."""

    def __init__(self, message: str, records: Callable[[], Records]) -> None:
        super().__init__(message)
        self.records = records


def require_size(size: int) -> None:
    if size > MAX_FILE:
        raise RuleError(f"That file is too large: the limit is {MAX_FILE // 10**6} MB.")


def sheets_of(brought: Incoming) -> tuple[Sheet, ...]:
    return brought.sheets if isinstance(brought, Parcel) else tuple(brought.current.values())


def require_likely_revisions(sheets: Iterable[Sheet]) -> None:
    for sheet in sheets:
        if sheet.revision > LATEST_REVISION:
            raise RuleError(f"The revision of {sheet.name} is damaged: its number is too high.")


def read_file(text: str) -> Incoming:
    return open_file(text).content


def read_campaign(text: str) -> Campaign:
    if not isinstance(found := read_file(text), Campaign):
        raise RuleError("It is not a whole campaign.")
    return found


def open_file(text: str) -> PendingImport:
    try:
        return _unpack(text)
    except RuleError as error:
        error.args = (f"That file cannot be opened: {str(error).rstrip('.')}.",)
        raise


def read_link(code: str) -> Parcel:
    try:
        return parcel_in(links.unpack(code).text)
    except RuleError as error:
        raise RuleError(f"This link cannot be opened: {str(error).rstrip('.')}.") from None


def parcel_in(file: str) -> Parcel:
    if not isinstance(found := _unpack(file).content, Parcel):
        raise RuleError("it does not hold a sheet, a bout or a report")
    return found


def _unpack(text: str) -> PendingImport:
    data = _loaded(text)
    codec.version_of(data)
    held = data.keys() & {"campaign", "parts", "parcel"}
    if held == {"campaign"} and isinstance(data["campaign"], dict):
        # Too much is refused before the slow work of checking every value.
        tables = (data["campaign"].get(table) for table in ("sheets", "bouts", "log"))
        require_room(*(len(each) if isinstance(each, dict | list) else 0 for each in tables))
        device = codec.typed(data.get("device", {}), dict[str, str])
        keys = codec.typed(data["keys"], Keys) if "keys" in data else None
        return PendingImport(_campaign(migrations.file(data)["campaign"]), device, keys=keys)
    if held == {"parts"} and isinstance(data["parts"], dict):
        campaign = _assembled(data["parts"])
        return PendingImport(campaign, keys=records.keys_in(data["parts"], campaign))
    if held == {"parcel"}:
        parcel: Parcel = codec.typed(migrations.file(data)["parcel"], Parcel)
        require_likely_revisions(parcel.sheets)
        play = parcel.play and unknown.copy_unknown_fields(
            parcel.play, parcel.play.among_strangers()
        )
        return PendingImport(unknown.replaced(parcel, play=play))
    raise RuleError("it holds no campaign, sheet, bout or report, or mixes them")


def _loaded(text: str) -> Any:
    try:
        return codec.loads(text)
    except codec.TooDeep:
        raise
    except RuleError as error:
        if truncated.is_backup(text):
            raise Damaged(str(error), lambda: salvage.of_torn(text)) from None
        raise


def _campaign(data: dict[str, Any]) -> Campaign:
    try:
        campaign = records.checked(codec.typed(data, Campaign))
    except RuleError as error:
        raise Damaged(str(error), lambda: salvage.cut_up(data)) from None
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
        return Assembler().assemble(records.up_to_date(texts))
    except codec.Newer:
        raise
    except RuleError as error:
        raise Damaged(str(error), lambda: texts) from None
