"""What a browser tab carries across its own reload: which campaign it had, and which steps."""

from contextlib import suppress
from dataclasses import dataclass
from zlib import crc32

from rules.errors import RuleError
from web.storage import codec, history
from web.storage.library import Library


@dataclass(frozen=True)
class _TabState:
    campaign: str
    page: int
    authors: tuple[str, ...]
    refereeing: str = ""


class BrowserTab:
    def __init__(self, library: Library) -> None:
        self._library = library
        # A checksum of the campaign that the page carries. A tab can go from one page to another.
        self._page = 0
        # The authors whose steps are this tab's. Each load of the page is a new author, so that
        # a duplicated tab shares only the past with its original.
        self._authors = {library.author}
        # The folder of a site at which this tab last had its own campaign on show.
        self.refereeing = ""

    def resume(self, kept: str, carried: str, *, alone: bool) -> None:
        """Go on from a `dump`. A new tab that is `alone` inherits the steps of those now closed."""
        library = self._library
        self._page = crc32(carried.encode(errors="replace"))
        known = {name for id in library.store for name in history.authors(library.store[id])}
        if not kept and alone:
            self._authors |= known
        with suppress(RuleError):
            was: _TabState = codec.typed(codec.loads(kept), _TabState)
            self._authors |= known.intersection(was.authors)
            self.refereeing = was.refereeing
            moved = was.page == self._page and was.campaign != library.campaign.id
            if moved and was.campaign in library:
                library.try_open(was.campaign)

    def dump(self) -> str:
        campaign, authors = self._library.campaign.id, sorted(self._authors)
        state = {"campaign": campaign, "page": self._page, "authors": authors}
        return codec.dumps(state | {"refereeing": self.refereeing})

    def owns_step(self, *, back: bool) -> bool:
        """Whether Undo, or else Redo, would take back something that was done in this tab."""
        return history.author(self._library.records, back=back) in self._authors
