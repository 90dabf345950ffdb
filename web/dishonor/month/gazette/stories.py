"""A duel or a contest, as the Gazette tells it."""

from rules.dishonor.chronicle import Affair, Meeting
from rules.dishonor.duel import WOUNDING
from web.dishonor.month.gazette.phrases import PHRASES
from web.dishonor.month.gazette.voice import MOST_NAMED, Voice, in_words, named

_TERMS = {
    "one exchange": "for a single exchange",
    "first blood": "to first blood",
    "until one yields": "until one should yield",
    "to the death": "to the death",
}
_BLOODLESS = {
    "exhibition": "an exhibition with the sword",
    "repartee": "a contest of wit",
    "trial": "a trial of skill",
}
_ENDS = {"falls": "fallen", "yields": "yielded", "blooded": "blooded"}


def affair(voice: Voice, told: Affair) -> str:
    first, second = told.sides
    if "declines" in (first.fate, second.fate):
        return _declined(voice, told)
    if told.kind not in WOUNDING:
        sentences = [voice.say(told.kind, a=first.name, b=second.name), *_bloodless(voice, told)]
    else:
        # Only a month's orders say who challenged whom.
        key = "challenge with cause" if told.with_cause else "challenge"
        terms = f"with {told.kind}, {_TERMS[told.terms]}"
        opening = voice.say(key if told.week else "met", a=first.name, b=second.name, terms=terms)
        sentences = [opening, *(_drawn if told.winner is None else _decided)(voice, told)]
    return " ".join(sentences)


def _declined(voice: Voice, told: Affair) -> str:
    other, refuser = sorted(told.sides, key=lambda side: side.fate == "declines")
    what = _BLOODLESS.get(told.kind, f"a duel with {told.kind}")
    key = "declined" if told.week else "never met"
    said = voice.say(key, a=other.name, b=refuser.name, affair=what)
    return f"{said} {voice.say('declined with cause')}" if told.with_cause and told.week else said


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
        return [voice.say("killed", **names), voice.say("mourning")]
    ending = voice.say(_ENDS.get(loser.fate, "hit" if loser.wounds else "bettered"), **names)
    if not loser.wounds:
        return [ending] if winner.wounds else [ending, voice.say("harmless")]
    if winner.wounds:
        return [ending, voice.say("touched")]
    # That the winner of first blood is unhurt is no news.
    return [ending] if loser.fate == "blooded" else [ending, voice.say("untouched")]


def _drawn(voice: Voice, told: Affair) -> list[str]:
    first, second = told.sides
    if first.dead and second.dead:
        return [voice.say("both killed", when=_when(told)), voice.say("mourning")]
    key = f"both {_ENDS.get(first.fate)}"
    if first.fate == second.fate and key in PHRASES:
        return [voice.say(key, when=_when(told)), *_deaths(voice, told)]
    hurt = first.wounds or second.wounds
    return [voice.say("drawn"), *(_deaths(voice, told) if hurt else [voice.say("harmless")])]


def _deaths(voice: Voice, told: Affair) -> list[str]:
    return [voice.say("died of it", l=side.name) for side in told.sides if side.dead]


def event_name(told: Meeting) -> str:
    return told.name or (
        "a steeplechase" if told.kind == "steeplechase" else f"a {told.kind} of {told.skill}"
    )


def meeting(voice: Voice, told: Meeting) -> str:
    count, event = len(told.entrants), event_name(told)
    field = in_words(count, "rider" if told.kind == "steeplechase" else "entrant")
    key = "alone" if count == 1 else "field" if count <= MOST_NAMED else "large field"
    sentences = [voice.of(key, told.entrants, event=event, field=field, count=in_words(count))]
    if not told.winners:
        return f"{sentences[0]} {voice.say('unwon')}"
    if count == 1 or len(told.winners) > 1:
        key = "won alone" if count == 1 else "shared"
    else:
        key = next(k for k in (f"won {told.kind}", f"won {told.skill}", "won") if k in PHRASES)
    sentences.append(voice.say(key, w=named(told.winners)))
    if told.placed:
        sentences.append(voice.say("placed", l=named(told.placed)))
    return " ".join(sentences)
