"""The one door for everything that a player does. It runs as well on plain CPython."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import web.registry  # noqa: F401 (it fills the tables)
from web.core import drafts
from web.core.desk import Desk
from web.core.forms import Prompt
from web.core.notices import Alert, Effect, Result
from web.ui import panels, shell
from web.ui.shell import last_screen, reading

# These come from timers, not from the player, so they leave his last refusal on show.
_BACKGROUND = ("page.follow", "page.carry", "page.work", "page.edition")


@dataclass
class Reply:
    """For the browser to act on: HTML by element id, texts to store, and other effects."""

    route: str
    regions: dict[str, str] = field(default_factory=dict)
    writes: dict[str, str | None] = field(default_factory=dict)
    effects: list[Effect] = field(default_factory=list)
    busy: bool = False
    # The unfinished forms for the browser to keep: the "short" or the "long", if they changed.
    drafts: dict[str, str] = field(default_factory=dict)
    # What this tab keeps for its reload, and what the next visit may show. "" leaves each as it is.
    kept: str = ""
    last_screen: str = ""


class App:
    def __init__(self, desk: Desk | None = None) -> None:
        self.desk = desk or Desk()
        self._painted: dict[str, str] = {}
        self._results = 0
        self._drafts: dict[str, drafts.Kept] = {}

    def handle(
        self,
        action: str,
        args: Mapping[str, Any] | None = None,
        typed: Mapping[str, Mapping[str, str]] | None = None,
    ) -> Reply:
        """Run `panel.name` with its button's `args`, after noting what was `typed` in each form."""
        desk = self.desk
        self._note(typed or {})
        if action not in _BACKGROUND:
            desk.refusal, desk.qr, desk.question = None, "", None
        shown, redraw = desk.result, True
        try:
            with desk.acting():
                redraw = panels.run(desk, action, args or {})
        except Exception as error:
            desk.result = Result(panels.explain(error), tone="refusal")
            if isinstance(error, Prompt):
                # With a field, the question stands beside it.
                brief = "Nothing has changed yet." if error.field else ""
                desk.result = desk.result._replace(tone="prompt", brief=brief)
        self._results += desk.result is not shown and desk.result is not None

        reading.follow_route(desk)
        if desk.only_watching:
            desk.library.open_last_used()
        regions: dict[str, str] = {}
        if redraw:
            regions, desk.background = shell.draw(desk, self._results)
        fresh = {id: html for id, html in regions.items() if html != self._painted.get(id)}
        self._painted |= fresh
        keeps = not (desk.embed or desk.only_watching)
        in_use = keeps and action not in _BACKGROUND
        if in_use and action != "page.start" and not desk.reading:
            desk.library.note_used()
        writes = desk.library.take_writes()
        effects, desk.effects = desk.effects, []
        writes = writes if keeps else {}
        reply = Reply(desk.route, fresh, writes, effects, bool(desk.background), self._new_drafts())
        if in_use:
            desk.tab.refereeing = "" if desk.reading else desk.host.folder
            reply.kept = desk.tab.dump()
            # A site's visitor who looked at his own empty saves comes back to the site.
            if not (desk.edition and desk.route == "campaign" and not desk.in_play):
                reply.last_screen = last_screen.dump(desk.route, self._painted.get("nav", ""))
        return reply

    def _note(self, typed: Mapping[str, Mapping[str, str]]) -> None:
        self.desk.all_drafts.note(self.desk.campaign.id, typed)
        if typed:
            # Typing changes the page behind our back, so a view that looks the same is sent again.
            self._painted.pop("view", None)

    def _new_drafts(self) -> dict[str, str]:
        desk, before = self.desk, self._drafts
        if desk.embed or desk.only_watching:
            return {}
        self._drafts = desk.all_drafts.to_keep(
            desk.campaign.id, {*desk.library.store}, in_reach=desk.storage_in_reach
        )
        changed = (size for size, kept in self._drafts.items() if kept != before.get(size))
        return {size: drafts.dump(self._drafts[size]) for size in changed}

    def receive(self, message: Mapping[str, Any]) -> Reply:
        """Apply what other tabs wrote, then run the action."""
        desk = self.desk
        # First, as it was typed over what this tab showed, and not over what other tabs wrote.
        self._note(message["typed"])
        if message["action"] == "page.note":
            return Reply(desk.route, drafts=self._new_drafts())
        desk.open_folds = message.get("folds", ())
        desk.storage, desk.persistent = message["storage"], message["persistent"]
        library = desk.library
        before, was_shelved = library.campaign, bool(library.records)
        its_keys = library.stored_keys
        if "records" in message:
            library.follow(message["records"], message.get("unsaved", ()))
        elif "changes" in message:
            library.follow_changes(message["changes"])
        if library.campaign is not before and desk.result_is_overtaken:
            desk.put_away()
        if before.id not in (library.campaign.id, *message.get("unsaved", ())):
            if not was_shelved:
                desk.all_drafts.move(before.id, library.campaign.id)
            else:
                desk.gone = before, its_keys
                text = f"{before.name} was deleted or damaged outside this tab, which still has it."
                desk.alerts["gone"] = Alert(text, "Bring it back", "campaign.bring_back")
                # The tap was meant for that campaign: its ids would mean other things here.
                if message["action"] != "page.go":
                    return self.handle("page.redraw")
        return self.handle(message["action"], message["args"])
