"""Each player's report of a resolved month. It holds his own matter, and what is public."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.campaign import Campaign, Playable, Sheet
from rules.dice import Roll
from rules.dishonor.calendar import WEEKS
from rules.dishonor.causes import open_causes
from rules.dishonor.character import VALUES, Character
from rules.dishonor.contests import Contest
from rules.dishonor.diary import Diary
from rules.dishonor.duel import Duel
from rules.month import checking
from rules.month.orders import Court
from rules.month.publishing import Onlooker
from rules.month.weeks import Played
from rules.reports.month import Change, OwnCheck, OwnContest, OwnDuel, OwnPass, Report, WeekSpent

Figures = tuple[tuple[str, str], ...]


def figures(sheet: Character) -> Figures:
    """All on a sheet that can change with no line in a ledger."""
    named = {
        **{name: getattr(sheet, name) for name in ("name", *VALUES, "endurance", "club")},
        "crowns": sheet.purse.brought_forward,
        "allowance": sheet.purse.allowance,
        "posts": ", ".join(post.name for post in sheet.posts),
    }
    return tuple((name, str(value)) for name, value in named.items())


def changes(before: Figures, after: Figures) -> tuple[Change, ...]:
    was = dict(before)
    return tuple(Change(name, was[name], now) for name, now in after if was.get(name, now) != now)


def with_reports(
    court: Court, ended: Campaign, diaries: Mapping[str, Diary], played: Iterable[Played]
) -> Campaign:
    """The campaign that `ended` the court's month, with its reports in place of the oldest."""
    month = _Month(court, ended, played)
    made = tuple(
        _Reporter(month, id).report(diaries.get(id))
        for id, sheet in court.everyone.items()
        # Of those who were dead before the weeks were played, only the newly dead are told.
        if sheet.player and (id in diaries or id in court.newly_dead or month.bouts[id])
    )
    oldest = court.number - checking.MONTHS_KEPT
    kept = {number: each for number, each in ended.reports.items() if int(number) > oldest}
    return replace(ended, reports={**kept, str(court.number): made} if made else kept)


def kept(campaign: Campaign, number: int, identity: str) -> Report | None:
    month = campaign.reports.get(str(number), ())
    return next((each for each in month if each.identity == identity), None)


def to_send(campaign: Campaign, root: bytes, number: int, sheet: Sheet) -> Report | None:
    """A kept report with its dice and any reply. The newest also says what has changed since."""
    if not isinstance(sheet, Character) or not (report := kept(campaign, number, sheet.identity)):
        return None
    newest = number == len(campaign.months)
    return replace(
        report,
        closing=(),
        since=changes(report.closing, figures(sheet)) if newest else (),
        dice=checking.dice_report(campaign, root, number, sheet.identity),
        reply=_reply_to_note(campaign, number, sheet.identity),
    )


def _reply_to_note(campaign: Campaign, number: int, identity: str) -> str:
    chronicle = campaign.chronicles.get(str(number))
    replies = chronicle.replies if chronicle else ()
    return next((each.text for each in replies if (each.week, each.identity) == (0, identity)), "")


def _faces(roll: Roll | None) -> str:
    return "".join(map(str, roll.faces)) if roll else ""


class _Month:
    """What all the reports draw on, sorted once by the sheets that it concerns."""

    def __init__(self, court: Court, ended: Campaign, played: Iterable[Played]) -> None:
        self.court, self.ended, self.onlooker = court, ended, Onlooker(ended, court.number)
        last = court.campaign.reports.get(str(court.number - 1), ())
        self.last_closing = {report.identity: report.closing for report in last}
        self.bouts = defaultdict[str, list[tuple[int, Playable]]](list)
        by_hand = ((0, play) for play in court.played_by_hand.values())
        for week, play in (*by_hand, *((each.week, each.play) for each in played)):
            for id in play.sheet_ids:
                self.bouts[id].append((week, play))
        self.causes = defaultdict[str, list[str]](list)
        self.causes_against = defaultdict[str, list[str]](list)
        living = {id: each.name for id, each in ended.roster(Character).items() if not each.dead}
        for _, injured, offender in open_causes(ended.duels_of_cause):
            if injured.id in living and offender.id in living:
                self.causes[injured.id].append(living[offender.id])
                self.causes_against[offender.id].append(living[injured.id])


class _Reporter:
    """Sees the month as the player of sheet `id` may."""

    def __init__(self, month: _Month, id: str) -> None:
        self._month, self._id, self._onlooker = month, id, month.onlooker
        self._closed = month.ended.sheet(id, Character)
        if self._closed.visibility == "hidden":
            # He is no stranger to himself.
            shown = replace(self._closed, visibility="open")
            self._onlooker = Onlooker(month.ended.with_sheet(id, shown))

    def report(self, diary: Diary | None) -> Report:
        """With no diary, he was dead before the weeks were played."""
        month, court, hide = self._month, self._month.court, self._onlooker.hide
        opening, his = court.everyone[self._id], month.bouts[self._id]
        sheet = diary.sheet if diary else opening
        bookings = tuple(replace(each, reason=hide(each.reason)) for each in sheet.purse.ledger)
        return Report(
            sheet.identity,
            sheet.name,
            court.number,
            sheet.social_level,
            self._closed.social_level,
            court.campaign.month.date,
            sheet.condition,
            indisposed=bool(diary) and court.indisposed(self._id),
            corrected=month.ended.chronicles[str(court.number)].corrected,
            weeks=tuple(self._week(diary, week) for week in WEEKS) if diary else (),
            contests=tuple(
                self._contest(week, play) for week, play in his if isinstance(play, Contest)
            ),
            duels=tuple(self._duel(week, play) for week, play in his if isinstance(play, Duel)),
            lapses=tuple((week, hide(why)) for week, why in sorted(diary.lapses if diary else ())),
            ledger=tuple(replace(each, reason=hide(each.reason)) for each in sheet.ledger),
            purse=replace(sheet.purse, ledger=bookings) if court.rules.options.purses else None,
            by_hand=changes(month.last_closing.get(sheet.identity, ()), figures(opening)),
            changes=changes(figures(opening), figures(sheet)),
            causes=tuple(map(hide, month.causes[self._id])),
            causes_against=tuple(map(hide, month.causes_against[self._id])),
            closing=figures(self._closed),
        )

    def _week(self, diary: Diary, week: int) -> WeekSpent:
        if not (done := diary.done.get(week)):
            return WeekSpent()
        made, event = diary.attempted.get(week), diary.rules.month.event(week)
        about = {
            "train": done.skill,
            "carouse": diary.sheet.club,
            "court": self._onlooker.hide(made.attempt.about) if made else "",
            "event": event.name if event else "",
            "other": done.words,
        }
        return WeekSpent(
            done.action,
            about.get(done.action, ""),
            OwnCheck(_faces(made.roll), made.target, made.score) if made else None,
            done.judgement.reply if done.judgement else "",
        )

    def _duel(self, week: int, duel: Duel) -> OwnDuel:
        """His own targets and scores are left out, as they would give away his foe's skill."""
        own = int(duel.sides[1].id == self._id)
        other, fates = 1 - own, duel.position.fates
        foe, foe_sheet = self._onlooker.seen_in(duel)[other], duel.sides[other].id
        sides = (duel.sides[side] for side in ((own, other) if foe.open else (own,)))
        after = self._month.ended.current.get(foe_sheet)

        def turned(side: int | None) -> int | None:
            return None if side is None else int(side != own)

        passes = tuple(
            OwnPass(
                _faces(rolls[own]),
                _faces(rolls[other]) if foe.open else "",
                turned(one.taker),
                one.wounds[own],
                one.wounds[other] if foe.open else min(1, one.wounds[other]),
            )
            for rolls, one in zip(duel.rolls, duel.passes, strict=True)
        )
        return OwnDuel(
            week,
            duel.kind,
            foe.name,
            foe.arms,
            duel.terms if duel.wounding else "first blood",
            challenged=own == 0,
            winner=turned(duel.winner),
            fates=(fates[own], fates[other]),
            endurance=tuple((e.endurance, e.max_endurance) for e in sides if duel.wounding),
            passes=passes,
            gives_cause=duel.gives_cause,
            foe_died=fates[other] == "falls" and isinstance(after, Character) and after.dead,
        )

    def _contest(self, week: int, contest: Contest) -> OwnContest:
        own = [each.id for each in contest.entrants].index(self._id)
        seen, result = self._onlooker.seen_in(contest), contest.result
        rounds = tuple(
            (played.difficulty, reading and OwnCheck(_faces(roll), reading.target, reading.score))
            for played, scored in zip(contest.rounds, result.rounds, strict=True)
            for (entrant, roll), reading in zip(played.attempts, scored.readings, strict=True)
            if entrant == own
        )
        (standing,) = (each for each in result.standings if each.entrant == own)
        winners = (each.entrant for each in result.standings if each.wins and each.entrant != own)
        return OwnContest(
            week,
            contest.name,
            contest.kind,
            standing.place,
            len(seen),
            rounds,
            standing.wins,
            tuple(seen[each].name for each in winners),
        )
