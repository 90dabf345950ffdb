"""The desk's address names its month, so that Back never leads to the next month's button."""

from web.core.desk import Desk


def go_to_desk(desk: Desk) -> None:
    desk.go("month", str(desk.campaign.month_number))
