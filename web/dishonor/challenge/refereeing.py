"""What a referee does with a duel by link: comparing its messages, and applying it."""

from functools import lru_cache
from typing import NamedTuple

from rules.dishonor.challenge import Answer, Challenge, Outcome, related, require_same
from rules.dishonor.challenge_codes import find_codes
from rules.dishonor.duel import Duel
from rules.dishonor.options import Options
from rules.errors import RuleError
from web.desk import Desk
from web.dishonor.challenge import affairs
from web.forms import Form
from web.ui.applying import Arrival

MOST_COMPARED = 40
LONGEST_PASTE = 200_000


class Comparison(NamedTuple):
    """A `fault` speaks against the result. Anything else that there is to say is `told`."""

    told: str = ""
    fault: str = ""
    whole: bool = False


def compare_form(desk: Desk, outcome: Outcome) -> Form:
    return desk.form(f"compare-x{outcome.challenge.origin}")


def compared(desk: Desk, outcome: Outcome) -> Comparison:
    """The result against what is pasted beside it, which may be a thread with other duels in it."""
    if not (text := compare_form(desk, outcome).text("seen")).strip():
        return Comparison()
    codes = find_codes(text[:LONGEST_PASTE])
    if len(text) > LONGEST_PASTE or len(codes) > MOST_COMPARED:
        return Comparison("That is too much to compare. Paste only this duel’s links.")
    earlier, damage = [], ""
    for code in codes:
        try:
            message = affairs.read(code)
        except RuleError as error:
            damage = f" One link there cannot be read. {error}"
            continue
        if not isinstance(message, Outcome):
            earlier.append(message)
    if not earlier:
        return Comparison(f"There is no challenge or answer in that.{damage}")
    if not (own := [each for each in earlier if related(each, outcome)]):
        return Comparison(fault="This result does not follow from any link that you pasted.")
    try:
        for message in own:
            require_same(message, outcome)
    except RuleError as error:
        return Comparison(fault=f"This result does not match what you pasted. {error}")
    if all(isinstance(each, Challenge) for each in own):
        return Comparison(f"The challenge matches. Paste the answer too.{damage}")
    if all(isinstance(each, Answer) for each in own):
        return Comparison(f"The answer matches. Paste the challenge too.{damage}")
    return Comparison("The challenge and the answer both match this result.", whole=True)


@lru_cache(maxsize=8)
def fought(outcome: Outcome, table: Options) -> Duel:
    """Kept, as each pass of a replay asks for it again."""
    return outcome.fought(table)


def arrival(desk: Desk, message: Outcome) -> Arrival:
    duel = fought(message, desk.campaign.rulings.dishonor)
    return Arrival(duel, [side.id for side in duel.sides], message.challenge.origin)
