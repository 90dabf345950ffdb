"""A court of 60 played for 120 months, as the browser would store it. It is kept between runs."""

import json
from dataclasses import replace
from pathlib import Path
from tempfile import gettempdir

from rules.dishonor.character import TEMPERS, Character
from rules.dishonor.names import pick, roll_name
from rules.dishonor.newcomers import roll_newcomer
from rules.month.founding import roll_court
from rules.month.orders import Court, give
from tests.bench.strategies import prudent
from tests.seeded import seeded
from tests.web.player import Player
from web.dishonor.month.desk import resolving

CHARACTERS, PLAYERS, MONTHS = 60, 8, 120
CACHE = Path(gettempdir()) / "salle-decade.json"


def made_up(campaign, dice, size):
    """The dead are replaced, so that there are as many living, and a character for each player."""
    living = [each for each in campaign.roster(Character).values() if not each.dead]
    seats = {f"Player {number}" for number in range(1, PLAYERS + 1)}
    players = sorted(seats - {each.player for each in living})
    for player in [*players, *[""] * (size - len(living) - len(players))]:
        name = roll_name(4, (each.name for each in campaign.sheets.values()), dice)
        sheet = roll_newcomer(name, campaign.rulings.dishonor, dice, player)
        temper = "" if player else pick(TEMPERS, dice)
        campaign = campaign.with_new_sheets(replace(sheet, temper=temper))
    return campaign


def play_a_month(referee, size=CHARACTERS):
    desk, month = referee.app.desk, referee.campaign.month_number
    campaign = made_up(desk.campaign, desk.dice, size)
    court = Court(campaign)
    orders = {id: prudent(court, id) for id, sheet in court.living.items() if sheet.player}
    desk.change(give(campaign, orders), "Took the orders.")
    resolving.apply(desk, resolving.resolved(desk))
    referee.send("gazette.write", month=month).go("players").send("send.send", month=month + 1)
    assert referee.app.desk.library.keys.months_sent == month, referee.result


def founded():
    referee = Player()
    desk = referee.app.desk
    desk.change(roll_court(desk.campaign, desk.dice), "Rolled a court.")
    return referee


@seeded("a decade")
def stores():
    """The store after the first month, and after the last."""
    if not CACHE.exists():
        referee, found = founded(), []
        for month in range(1, MONTHS + 1):
            play_a_month(referee)
            if month in (1, MONTHS):
                found.append(dict(referee.store))
        CACHE.write_text(json.dumps(found))
    return json.loads(CACHE.read_text())
