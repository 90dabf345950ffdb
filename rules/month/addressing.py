"""From the orders that a player wrote to those that the campaign holds.

A letter names people by identity, and a campaign by their sheets' ids. Only the referee's own
entry can grant cause or judge, and his marks outlast a correction.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from rules.campaign import Campaign
from rules.dishonor.character import Character
from rules.dishonor.duel import WOUNDING
from rules.dishonor.orders import Challenge, Orders
from rules.month.letters import BY_NAME, Letter


class Directory:
    """Finds the sheets that letters speak of. `fold` matches names."""

    def __init__(self, campaign: Campaign, fold: Callable[[str], str] = str.casefold) -> None:
        self._everyone, self._fold = campaign.roster(Character), fold
        self.ids = {sheet.identity: id for id, sheet in self._everyone.items() if sheet.identity}

    def addressed(self, letter: Letter) -> Orders:
        """Its orders, with the challenges that reach nobody set apart."""
        challenges, astray = [], []
        for challenge, name in zip(letter.orders.challenges, letter.foes, strict=True):
            if foe := self._foe(challenge.foe, name):
                challenges.append(replace(challenge, foe=foe, with_cause=False))
            else:
                why = self._why_not(challenge.foe, name)
                astray.append((challenge.week, f"{why}, so no challenge."))
        answers = tuple(
            replace(answer, to=replace(answer.to, foe=self.ids[answer.to.foe]))
            for answer in letter.orders.answers
            if answer.to.foe in self.ids
        )
        weeks = tuple(
            replace(week, patron=self.ids.get(week.patron, "")) for week in letter.orders.weeks
        )
        orders = replace(letter.orders, weeks=weeks, challenges=tuple(challenges), answers=answers)
        return replace(orders, withdrawn=False, reply="", astray=tuple(astray))

    def _foe(self, key: str, name: str) -> str:
        if not _goes_by_name(key):
            return self.ids.get(key, "")
        if key in self._everyone and self._fold(self._everyone[key].name) == self._fold(name):
            return key
        found = self._called(name)
        return found[0] if len(found) == 1 else ""

    def _why_not(self, key: str, name: str) -> str:
        namesakes = self._called(name)
        if _goes_by_name(key):
            return f"{'More than one character is' if namesakes else 'Nobody is'} called “{name}”"
        if namesakes:
            return f"{name} has been replaced by another character of that name"
        return f"{name} is no longer in the campaign"

    def _called(self, name: str) -> list[str]:
        """The dead answer to a name only if nobody living does."""
        ids = self._by_name.get(self._fold(name), [])
        return [id for id in ids if not self._everyone[id].dead] or ids[-1:]

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for id, sheet in self._everyone.items():
            if sheet.visibility != "hidden":
                ids.setdefault(self._fold(sheet.name), []).append(id)
        return ids


def _goes_by_name(key: str) -> bool:
    """A name was typed, or a format 2 letter gives a serial number, which may be another's."""
    return key == BY_NAME or key.isdecimal()


def with_judgements(orders: Orders, before: Orders) -> Orders:
    """A judgement stands for as long as its words do, in whichever week."""
    pairs = list(zip(orders.weeks, before.weeks, strict=True))
    moved = [old for new, old in pairs if old.judgement and old.words != new.words]
    weeks = []
    for new, old in pairs:
        judgement = old.judgement if new.words == old.words else None
        if not judgement and (same := [each for each in moved if each.words == new.words]):
            judgement = same[0].judgement
            moved.remove(same[0])
        weeks.append(replace(new, judgement=judgement))
    return replace(orders, weeks=tuple(weeks))


def with_marks(orders: Orders, before: Orders) -> Orders:
    """A player's correction, with the referee's judgements and each cause that he granted.

    A cause stays with the same challenge, or else goes to another real duel with that foe.
    His reply to a note stands for as long as the note does.
    """
    challenges = list(orders.challenges)
    granted = [replace(each, with_cause=False) for each in before.challenges if each.with_cause]
    for cause in sorted(granted, key=lambda each: each not in orders.challenges):
        if heirs := [each for each in challenges if _inherits(each, cause)]:
            place = challenges.index(cause if cause in heirs else heirs[0])
            challenges[place] = replace(challenges[place], with_cause=True)
    reply = before.reply if orders.note == before.note else ""
    return with_judgements(replace(orders, challenges=tuple(challenges), reply=reply), before)


def _inherits(challenge: Challenge, cause: Challenge) -> bool:
    alike = challenge.kind in WOUNDING or challenge.kind == cause.kind
    return alike and challenge.foe == cause.foe and not challenge.with_cause
