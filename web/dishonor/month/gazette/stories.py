"""A duel, a contest or an occasion, as the Gazette tells it. Each story is a list of sentences."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dishonor.attempts import Attempted
from rules.dishonor.chronicle import Affair, Meeting
from rules.dishonor.duel import WOUNDING
from web.dishonor.month.gazette.grammar import STRANGER, in_words, quoted
from web.dishonor.month.gazette.voice import GROUPS, Voice

# A larger field is counted, and not listed.
SMALL_FIELD = 5

_TERMS = {
    "one exchange": "for a single exchange",
    "first blood": "to first blood",
    "until one yields": "until one should yield",
    "to the death": "to the death",
}
_AFFAIRS = {
    "swords": "a sword duel",
    "pistols": "a pistol duel",
    "exhibition": "a fencing match",
    "repartee": "a contest of wit",
    "trial": "a trial of skill",
}
_ENDS = {"falls": "fallen", "yields": "yielded", "blooded": "blooded"}


def _called(voice: Voice, told: Affair, *, again: bool) -> Affair:
    """With each side as the Gazette calls it, at first or `again`."""
    if all(side.name in voice.hidden for side in told.sides):
        stand_ins = ("the one", "the other") if again else (STRANGER, "another stranger")
    else:
        stand_ins = ("the stranger", "the stranger") if again else (STRANGER, STRANGER)
    first, second = (
        replace(side, name=stand_in) if side.name in voice.hidden else side
        for side, stand_in in zip(told.sides, stand_ins, strict=True)
    )
    return replace(told, sides=(first, second))


def affair(voice: Voice, told: Affair) -> list[str]:
    opening, told = _called(voice, told, again=False), _called(voice, told, again=True)
    if not told.passes:
        return _unfought(voice, opening)
    names = {"a": opening.sides[0].name, "b": opening.sides[1].name}
    if told.kind not in WOUNDING:
        return [voice.say(told.kind, **names), *_bloodless(voice, told)]
    # Only a month's orders say who challenged whom.
    key = "met" if not told.week else "challenge with cause" if told.with_cause else "challenge"
    return [
        voice.say(key, **names, terms=f"with {told.kind} {_TERMS[told.terms]}"),
        *(_drawn if told.winner is None else _decided)(voice, told),
    ]


def taunt(voice: Voice, told: Affair, side: int) -> str:
    sides = _called(voice, told, again=True).sides
    own, other = sides[side], sides[1 - side]
    return voice.say("taunt", a=own.name, b=other.name, words=quoted(own.taunt))


def _unfought(voice: Voice, told: Affair) -> list[str]:
    other, refuser = sorted(told.sides, key=lambda side: side.fate == "declines")
    what = _AFFAIRS[told.kind]
    if refuser.fate != "declines":
        return [voice.say("called off", a=other.name, b=refuser.name, affair=what)]
    said = voice.say("declined", a=other.name, b=refuser.name, affair=what)
    return [said, voice.say("declined with cause")] if told.with_cause and told.week else [said]


def _when(told: Affair) -> str:
    if told.kind == "pistols":
        once, several = "at the first fire", f"after {in_words(told.passes)} exchanges"
    else:
        once, several = "at the first pass", f"after {in_words(told.passes)} passes"
    return once if told.passes == 1 else several


def _bloodless(voice: Voice, told: Affair) -> list[str]:
    if told.winner is None:
        return [voice.say("drawn")]
    winner, loser = told.sides[told.winner].name, told.sides[1 - told.winner].name
    key = "outtalked" if told.kind == "repartee" else "outplayed"
    ending = voice.say(key, w=winner, l=loser, when=_when(told))
    return [ending, voice.say("cause given", l=loser)] if told.gives_cause else [ending]


def _decided(voice: Voice, told: Affair) -> list[str]:
    side = told.winner or 0
    winner, loser = told.sides[side], told.sides[1 - side]
    names = {"w": winner.name, "l": loser.name, "when": _when(told)}
    if winner.dead or (loser.dead and loser.fate != "falls"):
        return [voice.say("bettered", **names), *_deaths(voice, told)]
    if loser.dead:
        return [voice.say("killed", **names)]
    ending = voice.say(_ENDS.get(loser.fate, "hit" if loser.wounds else "bettered"), **names)
    if winner.wounds:
        return [ending, voice.aside("touched")] if loser.wounds else [ending]
    if not loser.wounds:
        return [ending, voice.aside("harmless")]
    # That the winner is unhurt is news only if the loser was hit again and again.
    return [ending, voice.aside("untouched")] if loser.wounds > 1 else [ending]


def _drawn(voice: Voice, told: Affair) -> list[str]:
    first, second = told.sides
    if first.dead and second.dead:
        return [voice.say("both killed", when=_when(told))]
    key = f"both {_ENDS.get(first.fate)}"
    if first.fate == second.fate and key in GROUPS:
        return [voice.say(key, when=_when(told)), *_deaths(voice, told)]
    hurt = first.wounds or second.wounds
    return [voice.say("drawn"), *(_deaths(voice, told) if hurt else [voice.aside("harmless")])]


def _deaths(voice: Voice, told: Affair) -> list[str]:
    return [voice.say("died of it", l=side.name) for side in told.sides if side.dead]


def event_name(told: Meeting) -> str:
    return told.name or (
        "a steeplechase" if told.kind == "steeplechase" else f"a {told.kind} of {told.skill}"
    )


def meeting(voice: Voice, told: Meeting) -> list[str]:
    count, event = len(told.entrants), event_name(told)
    field = in_words(count, "rider" if told.kind == "steeplechase" else "entrant")
    key = "alone" if count == 1 else "field" if count <= SMALL_FIELD else "large field"
    opening = voice.of(key, told.entrants, event=event, field=field, count=in_words(count))
    if not told.winners:
        return [opening, voice.say("unwon")]
    if count == 1 or len(told.winners) > 1:
        key = "won alone" if count == 1 else "shared"
    else:
        key = next(k for k in (f"won {told.kind}", f"won {told.skill}", "won") if k in GROUPS)
    ending = voice.say(key, w=voice.names(told.winners))
    # The second of two is plain enough.
    placed = voice.say("placed", l=voice.names(told.placed)) if told.placed and count > 2 else ""
    return [opening, ending, placed]


def occasion(voice: Voice, guests: Sequence[Attempted]) -> list[str]:
    event, count = guests[0].attempt.about, len(guests)
    shone, unnoticed = ([e.name for e in guests if e.success == did] for did in (True, False))
    key = "occasion" if count <= SMALL_FIELD else "large occasion"
    sizes = {"field": in_words(count, "guest"), "count": in_words(count)}
    opening = voice.of(key, [each.name for each in guests], event=event, **sizes)
    if not (shone and unnoticed):
        return [opening, voice.say("all shone" if shone else "none shone")]
    return [opening, voice.of("shone", shone), voice.of("unnoticed", unnoticed)]
