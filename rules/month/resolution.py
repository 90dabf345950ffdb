"""Resolving a month: its weeks are played, its books are closed, and its facts are kept."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from rules.campaign import Bout, Campaign, Reckoning
from rules.dishonor.calendar import Month
from rules.dishonor.character import Character
from rules.dishonor.chronicle import Affair, Chronicle, Meeting, News, Reply, Side, Sighting
from rules.dishonor.contests import Contest
from rules.dishonor.diary import Diary
from rules.dishonor.duel import SIDES, Duel
from rules.dishonor.purse import Purse
from rules.errors import RuleError
from rules.month.orders import Court
from rules.month.own_orders import living_court
from rules.month.sealing import seal, secret_of
from rules.month.weeks import Played, Weeks


class Outcome(NamedTuple):
    """The campaign in its next month, each character's diary, and the new bouts, by their ids."""

    campaign: Campaign
    diaries: Mapping[str, Diary]
    bouts: Mapping[str, Played]


def resolve(campaign: Campaign, root: bytes = b"", months_sent: int = 0) -> Outcome:
    """Play the month's orders and end it. With no orders, it just ends.

    Its dice follow from the `root`. It is a correction if it is among the `months_sent`, whose
    reports have gone out.
    """
    court = living_court(campaign, root)
    campaign.require_free(court.everyone)
    if not court.living:
        raise RuleError("There is no living character whose month could end.")
    if waiting := court.unjudged:
        id, week = waiting[0]
        raise RuleError(f"Week {week} of {court.living[id].name} still needs your judgement.")
    secret = secret_of(campaign, root)
    weeks = Weeks(court, secret)
    played = {str(id): each for id, each in enumerate(weeks.bouts, campaign.serial + 1)}
    bouts = {
        id: Bout(each.play, "applied", month=court.number, identity=_identity(secret, each))
        for id, each in played.items()
    }
    # Those who were dead already have nothing left to reckon.
    sheets = {id: replace(each, ledger=()) for id, each in court.everyone.items() if each.dead}
    sheets |= {id: _closed(diary) for id, diary in weeks.diaries.items()}
    reckonings = (reckoning(weeks.diaries[id]) for id in court.living if not sheets[id].dead)
    chronicle = replace(
        _chronicle(court, weeks, played),
        seal=seal(secret) if court.has_players else "",
        corrected=court.number <= months_sent,
    )
    ended = replace(
        campaign,
        serial=campaign.serial + len(bouts),
        sheets={**campaign.sheets, **sheets},
        bouts={**campaign.bouts, **bouts},
        months=(*campaign.months, tuple(reckonings)),
        chronicles={**campaign.chronicles, str(court.number): chronicle},
        month=following(campaign.month),
    )
    return Outcome(ended, weeks.diaries, played)


def reckoning(diary: Diary) -> Reckoning:
    sheet = diary.sheet
    purse = sheet.purse if diary.rules.options.purses else None
    return Reckoning(
        sheet.name,
        sheet.social_level,
        diary.next_level,
        sheet.ledger,
        sheet.identity,
        purse,
        hidden=sheet.visibility == "hidden",
    )


def _closed(diary: Diary) -> Character:
    """Status Points return to 0 (book). A purse's ledger passes to the reckoning, if he has one."""
    sheet, purse = diary.sheet, diary.sheet.purse
    if diary.rules.options.purses and not sheet.dead:
        purse = Purse(purse.crowns, purse.allowance)
    return replace(sheet, social_level=diary.next_level, ledger=(), purse=purse)


def _identity(secret: str, played: Played) -> str:
    """The same dice make the same bout, on whichever device the month is resolved."""
    return sha256(f"bout/{secret}/{played.seed}".encode()).hexdigest()[:12]


def following(month: Month) -> Month:
    events = tuple(event for event in month.events if event.monthly)
    return Month(month.date and month.date.following, events, month.next_secret)


def _chronicle(court: Court, weeks: Weeks, played: Mapping[str, Played]) -> Chronicle:
    bouts, month = {**heard_of(court), **played}, court.campaign.month
    return Chronicle(
        month.date,
        month.secret,
        month.events,
        tuple(
            _affair(id, each.week, each.play, each.seed, each.after)
            for id, each in bouts.items()
            if isinstance(each.play, Duel)
        ),
        tuple(
            _meeting(id, each.week, each.play, each.seed)
            for id, each in bouts.items()
            if isinstance(each.play, Contest)
        ),
        tuple(seen for diary in weeks.diaries.values() for seen in _sightings(diary)),
        tuple(
            News(week, done.judgement.news)
            for diary in weeks.diaries.values()
            for week, done in diary.done.items()
            if done.judgement and done.judgement.news
            if week not in diary.attempted or diary.attempted[week].success
        ),
        seal(month.next_secret),
        rolls=tuple(
            (identity, weeks.dice.thrown_by(identity))
            for identity in (weeks.identity(id) for id, each in court.living.items() if each.player)
        ),
        attempts=tuple(
            made for diary in weeks.diaries.values() for made in diary.attempted.values()
        ),
        replies=tuple(
            Reply(week, diary.sheet.identity, done.words, done.judgement.reply)
            for diary in weeks.diaries.values()
            for week, done in diary.done.items()
            if done.judgement and done.judgement.reply
        ),
    )


def heard_of(court: Court) -> dict[str, Played]:
    """The bouts applied during the month that the town would hear of."""
    heard: dict[str, Played] = {}
    unexplained = {id for id, sheet in court.everyone.items() if sheet.dead}
    # Newest first: a death belongs to the last duel in which he fell.
    for id, bout in reversed(list(court.campaign.bouts.items())):
        play = bout.play
        if bout.month != court.number:
            continue
        if isinstance(play, Contest) and (play.prize or play.name):
            heard[id] = Played(0, play, "", {}, {})
        elif isinstance(play, Duel) and (play.public or play.wounding or play.kind == "repartee"):
            fallen = {play.sides[side].id for side in SIDES if play.position.fates[side] == "falls"}
            dead = {each: court.everyone[each] for each in fallen & unexplained}
            heard[id] = Played(0, play, "", {}, dead)
            unexplained -= fallen
    return dict(reversed(heard.items()))


def _affair(id: str, week: int, duel: Duel, seed: str, after: Mapping[str, Character]) -> Affair:
    first, second = (
        Side(
            own.name,
            duel.position.fates[side],
            sum(bool(one.wounds[side]) for one in duel.passes),
            own.id in after and after[own.id].dead,
        )
        for side, own in enumerate(duel.sides)
    )
    return Affair(
        week,
        id,
        duel.kind,
        duel.terms,
        (first, second),
        duel.winner,
        len(duel.passes),
        duel.with_cause,
        duel.gives_cause,
        seed,
    )


def _meeting(id: str, week: int, contest: Contest, seed: str) -> Meeting:
    names, standings = [each.name for each in contest.entrants], contest.result.standings
    return Meeting(
        week,
        id,
        contest.name,
        contest.kind,
        contest.skill,
        tuple(names),
        tuple(names[each.entrant] for each in standings if each.wins),
        tuple(names[each.entrant] for each in standings if each.place == 2 and each.cleared),
        seed,
    )


def _sightings(diary: Diary) -> Iterator[Sighting]:
    name, club = diary.sheet.name, diary.sheet.club
    if diary.joined:
        yield Sighting(1, name, club, "joins")
    for week, done in diary.done.items():
        if done.action == "carouse":
            yield Sighting(week, name, club, "carouses")
