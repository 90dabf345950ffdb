"""The referee's answer to a player's note, which goes with that month's report (house)."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.reports.month import Report


def with_reply(campaign: Campaign, report: Report) -> Report:
    chronicle = campaign.chronicles.get(str(report.number))
    for reply in chronicle.replies if chronicle else ():
        if (reply.week, reply.identity) == (0, report.identity):
            return replace(report, reply=reply.text)
    return report
