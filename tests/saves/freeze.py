"""Hold the save format still at a release: `python -m tests.saves.freeze [--afresh]`.

It adds new fields' defaults to web/storage/left_out.py, and writes tests/fixtures/vN for today's
format if there is none. It changes nothing that is frozen already, except that --afresh writes
today's fixtures again: use that only while the format has never been released.
"""

import argparse
import json
import subprocess
import sys
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import get_args, get_type_hints
from unittest.mock import patch

import web.registry  # noqa: F401 (it fills the tables)
from rules.campaign import Campaign
from web.core.games import GAMES
from web.exchange.links import Parcel
from web.storage import codec, left_out, tags

FIXTURES = Path(__file__).parents[1] / "fixtures"
# An invitation lists many, and packs them far better while all have the same fields.
ALWAYS_WRITTEN = {"open foe"}


def saved_classes():
    """Every dataclass that a save can hold."""
    found, kinds = [], [Campaign, Parcel, *tags.SHEETS.values(), *tags.BOUTS.values()]
    while kinds:
        kind = kinds.pop()
        kinds += get_args(kind)
        if is_dataclass(kind) and kind not in found:
            found.append(kind)
            kinds += get_type_hints(kind).values()
    return found


def is_plain(value):
    if type(value) is tuple:
        return all(map(is_plain, value))
    return value is None or type(value) in (bool, int, float, str)


def write_defaults():
    table = left_out.LEFT_OUT
    for kind in saved_classes():
        plain = {f.name: f.default for f in fields(kind) if is_plain(f.default)}
        if tag := vars(kind).get("saved_as"):
            table[tag] = {} if tag in ALWAYS_WRITTEN else plain | table.get(tag, {})
        elif plain:
            sys.exit(f"Give {kind.__module__}.{kind.__name__} a `saved_as` tag of its own.")
    file = Path(left_out.__file__)
    start, _, _ = file.read_text(encoding="utf-8").partition(" = {")
    file.write_text(f"{start} = {dict(sorted(table.items()))!r}\n", encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", file], check=True)


def spelled_out(value):
    """As plain data with every field, whether or not it is at its default."""

    def plain(held):
        if isinstance(held, tuple):  # a month that was not read yet
            return list(held)
        return {field.name: getattr(held, field.name) for field in fields(held)}

    return json.loads(json.dumps(value, default=plain))


def fixtures():
    """One campaign in every form and each game's sample as a backup, with what they mean."""
    from tests.saves.campaigns import at_table, downloaded, whole
    from web.core.games import game_columns
    from web.exchange import links, rosters
    from web.storage import records

    player = at_table(whole(), "matrix").send("matrix.roll")
    player.app.desk.library.device.put("frozen", "one", player.campaign.sheets["1"])
    backup = downloaded(player.send("campaign.back_up"))
    page = downloaded(player.send("campaign.save_page"))
    carried = page[page.rindex("<script", 0, page.index('id="carried"')) :]
    campaign = player.campaign
    parcels = [
        *(Parcel(campaign.rulings, (campaign.sheets[id],)) for id in ("1", "6")),
        *(Parcel(campaign.rulings, play=b.play.among_strangers()) for b in campaign.bouts.values()),
    ]
    files = {
        "autosave.json": json.dumps(player.store, indent=0),
        "backup.salle.json": backup,
        "saved-page.html": f"<!doctype html>\n{carried[: carried.index('</script>')]}</script>",
        "meaning.json": json.dumps(spelled_out(campaign)),
        "links.txt": "\n".join(map(links.encode, parcels)),
        "links-meaning.json": json.dumps(spelled_out(parcels)),
        "left-out.json": json.dumps(left_out.LEFT_OUT, indent=0),
    }
    for game in GAMES.values():
        sample = game.sample()
        files[f"{game.key}.salle.json"] = records.backup(sample)
        files[f"{game.key}.csv"] = rosters.write(game.roster(sample.sheets), game_columns())
        files[f"{game.key}-meaning.json"] = json.dumps(spelled_out(sample))
    return files | {"by-post.json": json.dumps(by_post(), indent=0), "bound.json": bound(campaign)}


def bound(campaign):
    """Its autosave with a log so long that some is in a volume, and an undo step is compressed."""
    from tests.saves.campaigns import sized
    from web.storage import volumes
    from web.storage.library import Library

    library = Library()
    with patch.dict(volumes.LOOSE, bouts=1):
        library.add(replace(campaign, log=sized(0, 4000).log))
        library.commit(replace(library.campaign, log=sized(0, 4001).log[1:]), "Lost the first.")
    return json.dumps({key: text for key, text in library.take_writes().items() if text}, indent=0)


def by_post():
    """What a referee and a player hold after a month by post, and a season one month in."""
    from tests.web.months import ARMAND, sample_referee, send
    from tests.web.players import backup_of, device_of, hear, link_for
    from tests.web.seasons import begun
    from tests.web.test_publish import newest
    from tests.web.test_your_month import published, told

    referee = sample_referee()
    invitation, player = link_for(referee, ARMAND), device_of(referee, ARMAND)
    thread = published(referee)
    report = told(hear(player, thread))
    orders = send(player.tap("Write my orders"), {"Week 1": "Rest"})
    return {
        "invitation": invitation,
        "thread": thread,
        "report": report,
        "orders": orders,
        "edition": newest(referee),
        "backup": backup_of(referee),
        "referee": referee.store,
        "player": player.store,
        "season": begun("Aramis").tap("Play the month").store,
    }


def main():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--afresh", action="store_true")
    afresh, folder = flags.parse_args().afresh, FIXTURES / f"v{codec.VERSION}"
    write_defaults()
    if afresh or not folder.exists():
        folder.mkdir(exist_ok=True)
        for name, text in fixtures().items():
            (folder / name).write_bytes((text.rstrip("\n") + "\n").encode())


if __name__ == "__main__":
    main()
