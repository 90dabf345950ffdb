"""The games' spreadsheet columns, for the readers and writers of rosters."""

from importlib import import_module
from typing import cast

from web.games import GAMES
from web.saves.rosters import Columns, ColumnsByGame


def game_columns() -> ColumnsByGame:
    return {
        row.kind: cast(Columns, import_module(GAMES[key].spreadsheet))
        for key, row in GAMES.rows.items()
    }
