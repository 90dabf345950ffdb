"""Seasons of one player in a rolled court: `python -m tests.bench.seasons [SEASONS] [WAY…]`.

Every way of playing meets the same characters, courts and sealed dice.
"""

import sys
from collections import Counter
from hashlib import sha256
from statistics import fmean
from typing import NamedTuple

from rules.dice import RandomDice
from rules.month.orders import Court
from rules.month.season import MONTHS, after_month, begin
from tests.bench.strategies import STRATEGIES

NAME = "The Player"


class Season(NamedTuple):
    """`challengers` counts the challenges to him by their maker, and `news` the months with any."""

    rises: int
    level: int
    points: float
    died: bool
    challengers: Counter
    months: int
    news: int
    court_deaths: int
    court_change: float


def is_news(campaign):
    """A duel fought, a contest won, or a change of Social Level."""
    month = campaign.chronicles[str(len(campaign.months))]
    moved = any(line.level != line.next_level for line in campaign.months[-1])
    fought = any(each.passes for each in month.affairs)
    return moved or fought or any(each.winners for each in month.meetings)


def season(seed, strategy):
    dice, root = RandomDice(seed), sha256(b"%d" % seed).digest()
    now = begin("season", NAME, dice, root)
    id, news, start = now.own, 0, now.campaign.without_sheet(now.own)
    while not now.over:
        now = after_month(now, strategy(Court(now.campaign), id))
        news += is_news(now.campaign)
    campaign = now.campaign
    lines = [line for month in campaign.months for line in month if line.name == NAME]
    affairs = [each for month in campaign.chronicles.values() for each in month.affairs]
    others = [(sheet, campaign.sheets[key]) for key, sheet in start.sheets.items()]
    return Season(
        sum(line.next_level > line.level for line in lines),
        campaign.sheets[id].social_level,
        sum(line.points for line in lines) / MONTHS,
        campaign.sheets[id].dead,
        Counter(each.sides[0].name for each in affairs if each.sides[1].name == NAME),
        len(campaign.months),
        news,
        sum(now.dead for _, now in others),
        fmean(now.social_level - was.social_level for was, now in others),
    )


def row(name, played):
    cells = (
        f"{fmean(each.rises >= 1 for each in played):.1%}",
        f"{fmean(each.rises >= 4 for each in played):.1%}",
        f"{fmean(each.level for each in played):.2f}",
        f"{fmean(each.points for each in played):.1f}",
        f"{fmean(each.died for each in played):.1%}",
    )
    return f"| {name} | {' | '.join(cells)} |"


def life(played):
    challenges = sum(each.challengers.total() for each in played)
    by_rivals = sum(count for each in played for _, count in each.challengers.most_common(2))
    news = sum(each.news for each in played) / sum(each.months for each in played)
    return (
        f"He is challenged {challenges / len(played):.1f} times a season, "
        f"{by_rivals / challenges:.0%} of them by his two chief rivals, and never in "
        f"{fmean(not each.challengers for each in played):.0%} of seasons. "
        f"{news:.1%} of months hold news. Of the court, "
        f"{fmean(each.court_deaths for each in played):.1f} die, and the mean level moves by "
        f"{fmean(each.court_change for each in played):+.1f}."
    )


def main(count="1000", *names):
    print("| Way of playing | Rises | Four times | Last level | SP a month | Dies |")
    print("|---|---|---|---|---|---|")
    first = None
    for name in names or STRATEGIES:
        played = [season(seed, STRATEGIES[name]) for seed in range(int(count))]
        first = first or f"{name}: {life(played)}"
        print(row(name, played), flush=True)
    print(f"\n{first}")


if __name__ == "__main__":
    main(*sys.argv[1:])
