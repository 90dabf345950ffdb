"""The referee's desk: what every panel reads and changes."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rules.campaign import Campaign, Entry, EntryKind, Settings, Throw
from rules.dice import Dice, RandomDice, Roll
from rules.errors import RuleError
from web.core.browser_tab import BrowserTab
from web.core.drafts import Drafts, Typed
from web.core.forms import Form
from web.core.notices import Alert, Effect, Result, Tone
from web.exchange.post.cipher import Cipher
from web.storage import tags
from web.storage.keys import Keys
from web.storage.library import Library

if TYPE_CHECKING:
    from web.exchange.edition import Edition
    from web.exchange.unpacking import Damaged, PendingImport

# The log keeps this much of one step's working; a bout's own record has the rest.
MAX_WORKING = 70
# The route of the players' screen.
TABLE = "table"

Scratch = TypeVar("Scratch")


class Host(NamedTuple):
    """Where the page is. `here` is its address, and `base_url` the one given to the build."""

    here: str = ""
    base_url: str = ""
    framed: bool = False

    @property
    def folder(self) -> str:
        """`here`, written the same whether or not it names `index.html`."""
        return self.here.removesuffix("index.html")

    @property
    def site(self) -> str:
        """The address that links use, or "" if nobody else could reach this page."""
        return self.base_url or (self.here if self.here.startswith(("http:", "https:")) else "")


class Desk:
    def __init__(
        self,
        dice: Dice | None = None,
        clock: Callable[[], datetime] | None = None,
        cipher: Cipher | None = None,
    ):
        self._cipher = cipher
        self.library = Library()
        self.tab = BrowserTab(self.library)
        self.dice = dice or RandomDice()
        self.clock = clock or (lambda: datetime.now().astimezone())
        self.host = Host()
        self.storage = "working"
        self.persistent = False
        self.embed = ""
        self.embed_as_of = ""
        # What is published at this address, and whether this tab is reading it.
        self.edition: Edition | None = None
        self.reading = False
        self.route = "matrix"
        self.all_drafts = Drafts()
        self.open_folds: Collection[str] = ()
        # An address to show as a QR code, until the next tap.
        self.qr = ""
        self.result: Result | None = None
        self.alerts: dict[str, Alert] = {}
        # A question at the head of the alerts, which lapses at the next tap.
        self.question: Alert | None = None
        self.offered_file: Alert | None = None
        self.dismissed: set[str] = set()
        self.effects: list[Effect] = []
        # Work to be done in slices between taps, so that the page never freezes.
        self.background: Iterator[object] | None = None
        # What awaits its import, and a campaign that left the store while it was open here.
        self.pending: PendingImport | Damaged | None = None
        self.gone: tuple[Campaign, Keys | None] | None = None
        self._scratch: dict[type, Any] = {}
        # The forms that the action under way has asked for. None between actions.
        self._asked_for: list[str] | None = None
        self.refusal: tuple[str, RuleError] | None = None
        self.checkpoint()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """If the action within fails, take back all that it did, but for what it put in a form.

        A refusal is shown in the form that the action asked for last.
        """
        self.checkpoint()
        self._asked_for = forms = [""]
        try:
            yield
        except Exception as error:
            self._roll_back_library()
            self.route, self.alerts, self.effects = self._before
            self.refusal = (forms[-1], error) if isinstance(error, RuleError) else None
            raise
        finally:
            self._asked_for = None

    def checkpoint(self) -> None:
        """Note where a failure goes back to. The cost does not grow with the campaign."""
        self._roll_back_library = self.library.checkpoint()
        self._before = self.route, dict(self.alerts), list(self.effects)

    @property
    def campaign(self) -> Campaign:
        return self.library.campaign

    @property
    def shown_campaign(self) -> Campaign:
        """For a screen that serves a site's reader too: the edition's, or else the open one."""
        return self.edition.campaign if self.edition and self.reading else self.campaign

    @property
    def cipher(self) -> Cipher:
        if not self._cipher:
            raise RuntimeError("This desk was made without a cipher.")
        return self._cipher

    @property
    def settings(self) -> Settings:
        return self.campaign.settings

    @property
    def storage_in_reach(self) -> bool:
        """Whether the browser's store can be read, though it may be too full to take more."""
        return self.storage in ("working", "full")

    @property
    def only_watching(self) -> bool:
        """Whether this is the players' screen, which follows the store and keeps nothing."""
        return self.route.partition("/")[0] == TABLE

    @property
    def in_play(self) -> bool:
        return bool(self.campaign.sheets or self.campaign.bouts)

    @property
    def games(self) -> list[str]:
        """The keys of the games that the campaign plays: as set, or as its sheets show, or all."""
        played = self.settings.games or {
            *map(tags.tag_of, {*map(type, self.campaign.sheets.values())})
        }
        return [key for key in tags.SHEETS if key in played] or list(tags.SHEETS)

    @property
    def drafts(self) -> Typed:
        return self.all_drafts.of(self.campaign.id)

    @property
    def now(self) -> str:
        return self.clock().isoformat(timespec="seconds")

    def form(self, name: str, /, **defaults: object) -> Form:
        if self._asked_for is not None:
            self._asked_for.append(name)
        refusal = self.refusal[1] if self.refusal and self.refusal[0] == name else None
        return self.all_drafts.drawn(
            Form(
                name,
                self.drafts.setdefault(name, {}),
                defaults,
                refusal,
                self.all_drafts.serials(name),
            )
        )

    def is_open(self, fold: str) -> bool:
        """Whether the player has opened a fold. A `live` one is drawn again when he does."""
        return fold in self.open_folds

    def link(self, route: str) -> str:
        """The address of a route that ends in a code, or the bare code if the page has none."""
        site = self.host.site
        return f"{site}#/{route}" if site else route.rpartition("/")[2]

    def scratch(self, kind: type[Scratch]) -> Scratch:
        """This desk's one `kind()`, in which a panel keeps what it need not save."""
        if kind not in self._scratch:
            self._scratch[kind] = kind()
        kept: Scratch = self._scratch[kind]
        return kept

    @property
    def may_undo_result(self) -> bool:
        step = self.result.step if self.result else ""
        return bool(step) and step == self.library.newest_step

    @property
    def result_is_overtaken(self) -> bool:
        """Whether another tab has played on since the change that the result tells of."""
        return bool(self.result and self.result.step) and not self.may_undo_result

    def go(self, *parts: str) -> None:
        self.route = "/".join(parts)

    def tell(self, text: str) -> None:
        self.result = Result(text)

    def put_away(self) -> None:
        """The newest result is of no more use, and gives its room back."""
        self.result = None

    def record(
        self,
        campaign: Campaign,
        kind: EntryKind,
        text: str,
        *,
        working: Iterable[str] = (),
        who: Iterable[str] = (),
        rule: str = "",
        bout: str = "",
        rolls: Iterable[Roll] = (),
        tone: Tone = "",
        rulings: tuple[str, ...] = (),
        brief: str = "",
        throw: Throw | None = None,
    ) -> None:
        """Make a change: log it, save it as a step that can be undone, and announce it."""
        if self.reading and kind == "roll":
            # A reader's roll is part of no campaign.
            self.result = Result(text, tuple(rolls), rule, tone, brief)
            return
        lines = tuple(working)
        if (extra := len(lines) - MAX_WORKING) > 0:
            lines = (f"{extra} earlier lines are left out.", *lines[extra:])
        entry = Entry(self.now, kind, text, lines, tuple(who), rule, bout, rulings, throw=throw)
        self.change(campaign.logged(entry), text)
        self.result = Result(text, tuple(rolls), rule, tone, brief, self.library.newest_step)

    def change(self, campaign: Campaign, text: str) -> None:
        """Make a change that adds nothing to the log."""
        given = range(self.campaign.serial + 1, campaign.serial + 1)
        self.library.commit(campaign, text, int(self.clock().timestamp()))
        self.all_drafts.disown(self.campaign.id, given)
        self.result = Result(text, step=self.library.newest_step)
