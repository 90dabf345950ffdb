"""What a month came to, and one hint for the next, so that the game is learnt by playing it."""

from rules.dishonor import status
from rules.month.season import MONTHS, Season
from rules.reports.month import Report
from web.dishonor.month.report.wording import purse
from web.wording.figures import counted, figure

NEAR_MISS = 3


def advice(season: Season) -> str:
    """The most pressing that applies, or ""."""
    sheet, reports = season.sheet, season.reports
    if not reports:
        return (
            "Fill your four weeks from the cards, minding the odds. Then join a club and live "
            "lavishly: each brings SP and takes no week."
        )
    last, duels = reports[-1], [each for report in reports for each in report.duels]
    short = status.to_rise(last.level) - last.points
    opened = [e.name for e in season.campaign.clubs if e.lowest_level == sheet.social_level]
    hints = (
        (
            sheet.condition != "fit",
            "You are badly hurt. Rest, and accept only bloodless challenges until you mend.",
        ),
        (
            sheet.purse.crowns < 0,
            f"You have {purse(sheet.purse.crowns)}. Live plainly and carouse less: whoever can "
            "borrow no more loses a level.",
        ),
        (
            last.causes_against,
            "Someone has cause against you, and may demand blood. Declining costs SP, but nobody "
            "dies of it.",
        ),
        (len(reports) == MONTHS - 1, "It is your last month, so there is nothing to save for."),
        (
            last.next_level > last.level and opened,
            f"{''.join(opened[-1:])} would now have you. A better club brings more SP each month.",
        ),
        (
            0 < short <= NEAR_MISS,
            f"You were only {counted(short, 'Status Point')} short of rising. Each month’s count "
            "starts from nothing.",
        ),
        (not sheet.club, "Join a club, under Living. It brings SP each month and takes no week."),
    )
    lessons = (
        (
            any(each.challenged and each.fates[1] == "declines" for each in last.duels),
            "Whoever would almost surely lose declines your challenge. Try a stronger foe, or "
            "other weapons.",
        ),
        (
            not any(week.action == "court" for week in last.weeks),
            "A contest pays only its winner. Paying court pays whoever succeeds, so it is often "
            "the surer way to spend a week.",
        ),
        (
            any(
                each.kind == "repartee" and each.winner == 1 and each.passes for each in last.duels
            ),
            "A lost Repartee costs SP. You may decline one from a sharper tongue than yours.",
        ),
        (
            last.causes,
            "You have cause against someone. Demand swords or pistols, and your foe must fight "
            "or lose standing. But such a duel can kill.",
        ),
        (
            not any(each.challenged for each in duels),
            "Challenge someone, under Honour. An exhibition takes no week and sheds no blood, "
            "and a win brings SP.",
        ),
        (
            not any(week.action == "train" for report in reports for week in report.weeks),
            "SP do not carry over. When a rise is out of reach, earn enough to stay and train: "
            "Etiquette wins over patrons and ballrooms.",
        ),
    )
    # The lessons take turns, and end with the half year, so that none nags.
    due = [lesson for applies, lesson in lessons if applies and 2 * len(reports) < MONTHS] or [""]
    return next((hint for applies, hint in hints if applies), due[len(reports) % len(due)])


def tally(report: Report) -> str:
    """Why his level did what it did."""
    if report.condition == "dead":
        return "It was your last."
    made = f"You made {figure(report.points)} SP"
    if report.next_level < report.level:
        return f"{made}, and needed {status.to_hold(report.level)} to stay."
    return f"{made}, and needed {status.to_rise(report.level)} to rise."
