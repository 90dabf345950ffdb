"""What the referee is playing, as the end of the log tells it. So an undo is followed too."""

from itertools import dropwhile

from rules.campaign import Campaign, Entry, Playable
from rules.month import publishing
from web.core.desk import Desk
from web.core.games import GAMES, bout_kind, game_of
from web.core.table_board import Board


def on_show(desk: Desk) -> tuple[Board, publishing.SeenThrow | None]:
    """The last roll if it is the newest thing, else the bout last played until it is settled."""
    campaign = desk.campaign

    def secret(entry: Entry) -> bool:
        return entry.kind == "roll" and not publishing.seen_throw(campaign, entry)

    # A secret roll leaves the screen as it was, or it would show that one was made.
    newest = next(dropwhile(secret, reversed(campaign.log)), None)
    if throw := newest and publishing.seen_throw(campaign, newest):
        return _between_bouts(desk, newest), throw
    id = next((e.bout for e in reversed(campaign.log) if e.bout), "") if campaign.open_bouts else ""
    if id in campaign.open_bouts:
        return _bout(campaign, campaign.play(id)), None
    return _between_bouts(desk, newest), None


def _bout(campaign: Campaign, play: Playable) -> Board:
    kind = bout_kind(play)
    seen = publishing.Onlooker(campaign).seen_in(play)
    board = kind.on_table(play, seen) if kind.on_table else Board(kind.title(play))
    return board._replace(title=publishing.name_hider(campaign, play)(board.title))


def _between_bouts(desk: Desk, newest: Entry | None) -> Board:
    """Of two games, the one that was last played."""
    campaign = desk.campaign
    sheets = [
        campaign.current[id] for id in (newest.who if newest else ()) if id in campaign.current
    ]
    games = [*map(game_of, sheets[:1]), *(GAMES[key] for key in desk.games)]
    boards = (game.between_bouts(campaign) for game in games)
    waiting = Board(campaign.name, line="Duels, contests, melees and rolls will be shown here.")
    return next((board for board in boards if board.sides), waiting)
