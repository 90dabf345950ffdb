"""Keeping the facts of a month that has been played."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.campaign import Participant
from rules.dishonor.chronicle import (
    Affair,
    Chronicle,
    Death,
    GazetteLetter,
    Meeting,
    News,
    PrivateReply,
    Side,
    Sighting,
)
from rules.dishonor.contests import Contest
from rules.dishonor.diary import Diary
from rules.dishonor.duel import SIDES, Duel
from rules.month import turnover
from rules.month.orders import Court
from rules.month.sealing import seal
from rules.month.weeks import Played, Weeks


def chronicle_of(court: Court, weeks: Weeks, played: Mapping[str, Played]) -> Chronicle:
    bouts, month = {**newsworthy(court), **played}, court.campaign.month
    taunts = _taunts(court, played)
    return Chronicle(
        month.date,
        month.secret,
        month.events,
        tuple(
            _affair(court, id, each, each.play, taunts)
            for id, each in bouts.items()
            if isinstance(each.play, Duel)
        ),
        tuple(
            _meeting(court, id, each.week, each.play, each.seed)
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
        replies=tuple(each for diary in weeks.diaries.values() for each in _replies(diary)),
        deaths=tuple(_deaths(court, weeks, bouts.values())),
        newcomers=tuple(turnover.newcomers(court.campaign)),
        letters=_letters(court),
    )


def newsworthy(court: Court) -> dict[str, Played]:
    """The bouts applied during the month that the town would hear of."""
    heard: dict[str, Played] = {}
    unexplained = set(court.newly_dead)
    # Newest first: a death belongs to the last duel in which he fell.
    for id, play in reversed(court.played_by_hand.items()):
        if isinstance(play, Contest) and (play.prize or play.name):
            heard[id] = Played(0, play, "", {}, {})
        elif isinstance(play, Duel) and (play.public or play.wounding or play.kind == "repartee"):
            fallen = {play.sides[side].id for side in SIDES if play.position.fates[side] == "falls"}
            dead = {each: court.everyone[each] for each in fallen & unexplained}
            heard[id] = Played(0, play, "", {}, dead)
            unexplained -= fallen
    return dict(reversed(heard.items()))


def _name(court: Court, one: Participant) -> str:
    """As he is called now, so that someone hidden is known for who he is."""
    return court.everyone[one.id].name if one.id in court.everyone else one.name


def _killed(court: Court, played: Played, duel: Duel, side: int) -> bool:
    id = duel.sides[side].id
    if id in court.everyone or not id:
        return id in played.after and played.after[id].dead
    # His sheet has been deleted since.
    return duel.position.fates[side] == "falls" and duel.options.at_zero == "dead"


def _deaths(court: Court, weeks: Weeks, bouts: Iterable[Played]) -> Iterator[Death]:
    foes: dict[str, str] = {}
    # An import may have brought a deleted sheet back.
    here = {sheet.identity for sheet in court.everyone.values()}
    deleted = {
        each.name: each for each in court.campaign.untold_deaths if each.identity not in here
    }
    for played in bouts:
        if not isinstance(duel := played.play, Duel):
            continue
        for side, own in enumerate(duel.sides):
            if not _killed(court, played, duel, side):
                continue
            if own.id not in court.everyone:
                told = turnover.death_without_sheet(court.campaign, duel, side)
                yield replace(deleted.pop(own.name, told), foe=told.foe)
            # He may have fallen to a wound from outside the duel.
            elif duel.passes and duel.passes[-1].fates[side] == "falls":
                foes[own.id] = _name(court, duel.sides[1 - side])
    yield from deleted.values()
    killed = {id: diary.sheet for id, diary in weeks.diaries.items() if diary.sheet.dead}
    dead = court.newly_dead | killed
    yield from (turnover.death(sheet, foes.get(id, "")) for id, sheet in dead.items())


def _taunts(court: Court, played: Mapping[str, Played]) -> dict[tuple[str, str], str]:
    """By bout and sheet. The referee's characters do not say again what was said lately."""
    recent = (court.campaign.chronicles.get(str(court.number - ago)) for ago in (1, 2))
    said = {side.taunt for past in recent if past for told in past.affairs for side in told.sides}
    taunts: dict[tuple[str, str], str] = {}
    for bout, each in played.items():
        if not isinstance(duel := each.play, Duel):
            continue
        for own, foe in (duel.sides, duel.sides[::-1]):
            for asked in court.orders(own.id).challenges:
                fresh = court.living[own.id].player or asked.taunt not in said
                if fresh and (asked.week, asked.kind, asked.foe) == (each.week, duel.kind, foe.id):
                    taunts[bout, own.id] = taunts.get((bout, own.id)) or asked.taunt
                    said.add(asked.taunt)
    return taunts


def _letters(court: Court) -> tuple[GazetteLetter, ...]:
    """They go by their words, as the roster's order would give an unsigned one away."""
    letters = (
        GazetteLetter(court.living[id].name, text, orders.anonymous)
        for id, orders in court.given.items()
        if (text := orders.gazette_letter.strip())
    )
    return tuple(sorted(letters, key=lambda each: each.text))


def _affair(
    court: Court, id: str, played: Played, duel: Duel, taunts: Mapping[tuple[str, str], str]
) -> Affair:
    week, seed = played.week, played.seed
    first, second = (
        Side(
            _name(court, own),
            duel.position.fates[side],
            sum(bool(one.wounds[side]) for one in duel.passes),
            _killed(court, played, duel, side),
            taunts.get((id, own.id), ""),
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


def _meeting(court: Court, id: str, week: int, contest: Contest, seed: str) -> Meeting:
    names, standings = [_name(court, each) for each in contest.entrants], contest.result.standings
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


def _replies(diary: Diary) -> Iterator[PrivateReply]:
    identity, orders = diary.sheet.identity, diary.orders
    if orders.reply:
        yield PrivateReply(0, identity, orders.note, orders.reply)
    for week, done in diary.done.items():
        if done.judgement and done.judgement.reply:
            yield PrivateReply(week, identity, done.words, done.judgement.reply)


def _sightings(diary: Diary) -> Iterator[Sighting]:
    name, club = diary.sheet.name, diary.sheet.club
    if diary.joined:
        yield Sighting(1, name, club, "joins")
    for week, done in diary.done.items():
        if done.action == "carouse":
            yield Sighting(week, name, club, "carouses")
