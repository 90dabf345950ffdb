"""Resolving a month: its weeks are played, its books are closed, and its facts are kept."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from rules.campaign import Bout, Campaign, Reckoning
from rules.dishonor.calendar import Month
from rules.dishonor.character import Character
from rules.dishonor.diary import Diary
from rules.dishonor.purse import Purse
from rules.errors import RuleError
from rules.month.chronicling import chronicle_of
from rules.month.fixtures import with_fixtures
from rules.month.orders import Court
from rules.month.own_orders import living_court
from rules.month.reports import with_reports
from rules.month.sealing import dice, seal, secret_of
from rules.month.weeks import Played, Weeks


class ResolvedMonth(NamedTuple):
    """The campaign in its next month, each character's diary, and the new bouts, by their ids."""

    campaign: Campaign
    diaries: Mapping[str, Diary]
    bouts: Mapping[str, Played]


def resolve(campaign: Campaign, root: bytes = b"", months_sent: int = 0) -> ResolvedMonth:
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
    sheets = {id: replace(e, ledger=()) for id, e in court.everyone.items() if e.dead and e.ledger}
    sheets |= {id: _closed(diary) for id, diary in weeks.diaries.items()}
    reckonings = (reckoning(weeks.diaries[id]) for id in court.living if not sheets[id].dead)
    chronicle = replace(
        chronicle_of(court, weeks, played),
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
        month=_next_month(court, secret),
        untold_deaths=(),
    )
    return ResolvedMonth(
        with_reports(court, ended, weeks.diaries, weeks.bouts), weeks.diaries, played
    )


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


def _next_month(court: Court, secret: str) -> Month:
    """A calendar that fills itself does so from this month's dice, so an undo changes nothing."""
    month = following(court.campaign.month)
    if not court.rules.options.rolled_events:
        return month
    return with_fixtures(month, court.number + 1, dice(secret, "0 calendar"))


def following(month: Month) -> Month:
    events = tuple(event for event in month.events if event.monthly)
    return Month(month.date and month.date.following, events, month.next_secret)
