"""A referee publishes; a visitor reads; a player's page brings itself up to date."""

import base64
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.saves.campaigns import at_table, downloaded
from tests.web.markers import leaks, planted
from tests.web.months import ARMAND, paste, referee_of, resolve, sample_referee, send
from tests.web.player import Player, with_samples, words
from tests.web.players import backup_of, edit, restore
from web.dishonor.month.gazette import report
from web.exchange import edition
from web.exchange.post import seats
from web.screens.publish.files import campaign_files
from web.screens.publish.pages import WITHDRAWN
from web.screens.publish.withdrawn import MOST_GAPS
from web.site.campaign_pages import desk_with
from web.ui import my_past, player_characters

COURT = "https://example.org/court/"
FIXTURES = Path(__file__).parents[1] / "fixtures"


def publish(referee):
    return referee.go("publish").tap("Publish").effects[-1]["files"]


def newest(referee):
    return publish(referee)[edition.FILE]


def with_site(referee):
    return referee.go("publish").fill("The site’s address", COURT).tap("Save the address")


def next_month(referee):
    return resolve(referee).tap("Write the Gazette")


def visitor(fetched, route="", **options):
    return Player(route or "matrix", here=COURT, fetched=fetched, bare=not route, **options)


def invitation(referee, name=ARMAND):
    rows = referee.go("players").page.select(".addressed > li")
    return next(words(row.select_one("[data-link]")) for row in rows if name in words(row.label))


def seated(referee, fetched):
    return visitor(fetched, invitation(referee).partition("#/")[2]).tap("This is me")


def month_of(player):
    (me,) = player_characters.everyone(player.app.desk)
    return me.parcel.call.number


def tabs(player):
    return [words(each) for each in player.page.select("#nav a")]


@pytest.fixture
def referee():
    return with_site(sample_referee())


@pytest.mark.parametrize(
    "typed", [" example.org/court ", "HTTPS://example.org/court/index.html#/read", COURT]
)
def test_an_address_is_taken_however_it_was_copied(typed):
    referee = sample_referee().go("publish").fill("The site’s address", typed).tap("Publish")
    assert referee.campaign.settings.site == COURT


@pytest.mark.parametrize("typed", ["my court", "ftp://a.org/", "a.org/?b", "a.org/standings.html"])
def test_a_bad_address_is_refused_beside_its_field(referee, typed):
    referee.fill("The site’s address", typed).tap("Publish")
    assert "address" in referee.error_at("The site’s address")
    assert (referee.campaign.settings.site, referee.effects) == (COURT, [])


def test_a_visitor_reads_and_inherits_nothing(referee):
    fetched = newest(next_month(next_month(referee)))
    reader = visitor(fetched)
    assert "No. 2" in reader.text
    assert "Standings" in reader.text
    assert tabs(reader) == ["Gazette", "Matrix", "Sheets", "Replays"]
    assert "No. 1" in reader.tap("The issue before").text
    assert "Swordsmanship" in reader.go("read/sheets/1").text
    assert "Rolled" in reader.tap("Matrix").fill("Character", ARMAND).send("matrix.roll").result
    replays = reader.tap("Replays").page.select("#view .links a")
    assert replays
    for link in replays:
        assert "Apply" not in reader.press(link).text
    assert [key for key in reader.store if "/" in key or key == "open"] == []
    assert visitor(fetched, "sheets/1").route == "read/sheets/1"


def test_a_visit_leaves_ones_own_salle_as_it_was(referee):
    fetched = newest(next_month(referee))
    own = with_samples()
    before = dict(own.store)
    reader = visitor(fetched, store=own.store).tap("Matrix").send("matrix.roll").send("page.carry")
    assert {key: own.store[key] for key in own.store if not key.startswith("edition:")} == before
    assert reader.effects == []
    assert Player(store=own.store).campaign == own.campaign
    assert "Month" in tabs(reader.go("campaign").tap("Sheets"))
    assert visitor(fetched, "sheets", store=own.store, kept=reader.kept).route == "sheets"
    assert "No. 1" in reader.tap("Gazette").text


@pytest.mark.parametrize(
    ("fetched", "why"),
    [
        ("", "cannot be reached"),
        ("<h1>Not found", "cannot be reached"),
        ('{"format":"salle","ver', "damaged"),
        ('{"format":"salle","version":99}', "newer Salle"),
    ],
)
def test_with_no_newer_edition_the_last_is_shown_with_its_date(referee, fetched, why):
    store = visitor(newest(next_month(referee))).store
    reader = visitor(fetched, store=store)
    assert "No. 1" in reader.text
    assert why in reader.alerts
    assert "As of April 1631" in reader.alerts
    assert not reader.send("page.edition", text=newest(next_month(referee))).alerts
    assert "No. 2" in reader.text
    assert Player(store=store).app.desk.edition is None


def test_a_site_that_is_taken_down_is_forgotten(referee):
    store = visitor(newest(referee)).store
    assert visitor(edition.NO_EDITION, store=store).route == "matrix"
    assert store == {}


def test_a_player_needs_one_short_invitation_and_one_message(referee):
    first = newest(referee)
    assert invitation(referee).startswith(f"{COURT}#/seat/")
    assert len(invitation(referee)) < 200
    player = seated(referee, first)
    assert ARMAND in player.text
    link = send(player.tap("Write my orders"), {})
    assert ARMAND in paste(referee, link).result
    next_month(referee).go("send").tap("Send the month")
    (message,) = referee.page.select("[data-link]")
    assert words(message).endswith(f"{COURT}#/me")
    second = referee.tap("Publish").effects[-1]["files"][edition.FILE]
    player = visitor(second, "me", store=player.store)
    assert month_of(player) == 2
    assert "Dice checked" in player.text
    assert month_of(visitor(first, "me", store=player.store)) == 2
    assert month_of(seated(referee, second)) == 2


def test_a_wiped_phone_gets_the_gazettes_whos_who_and_twelve_reports(referee):
    for _ in range(13):
        next_month(referee)
    desk = seated(referee, newest(referee)).app.desk
    (me,) = player_characters.everyone(desk)
    assert [each.number for each in my_past.reports(desk, me.identity)] == [*range(2, 14)]
    assert [each.number for each in my_past.gazettes(desk, me.seat)] == [*range(1, 14)]
    assert "The Comtesse de Lys" in [each.name for each in me.parcel.call.people]


def test_an_older_edition_of_the_same_month_takes_nobody_back(referee):
    first = newest(referee)
    sheet = replace(referee.campaign.sheets["1"], name="Armand the Bold")
    referee.app.desk.change(referee.campaign.with_sheet("1", sheet), "Renamed")
    route = invitation(referee, "Armand").partition("#/")[2]
    player = visitor(newest(referee), route).tap("This is me")
    assert "Armand the Bold" in visitor(first, "me", store=player.store).text


def test_an_invitation_accepted_before_the_upload_is_filled_by_it(referee):
    player = seated(referee, "")
    assert "no character in it yet" in player.text
    assert ARMAND in player.send("page.edition", text=newest(referee)).text


def test_a_changed_key_shuts_the_old_one_out(referee):
    player = seated(referee, newest(referee))
    name = referee.sheet(ARMAND).player
    referee.go("players").tap(f"Change the key of {name}")
    fetched = newest(next_month(referee))
    player = visitor(fetched, "me", store=player.store)
    assert "changed your key" in player.alerts
    assert month_of(player) == 1
    assert month_of(player.go(invitation(referee).partition("#/")[2]).tap("This is me")) == 2
    assert "changed your key" not in player.alerts


def test_a_saved_page_makes_no_seats_and_says_what_its_zip_lacks(referee):
    saved = BeautifulSoup(downloaded(referee.go("campaign").tap("Save this page")), "lxml")
    away = Player(carried=saved.find(id="carried").string)
    assert edition.read(newest(away)).published.post == {}
    assert "no keys" in away.text
    assert not away.app.desk.library.keys.in_use


@pytest.mark.parametrize("backup_first", [True, False])
def test_the_command_makes_the_files_that_the_page_does(referee, tmp_path, backup_first):
    next_month(referee)
    if not backup_first:
        publish(referee)
    (tmp_path / "b").write_text(downloaded(referee.go("campaign").tap("Download a backup")))
    built = campaign_files(desk_with(tmp_path / "b"))
    assert {path: each.decode() for path, each in built.items()} == publish(referee)


def test_a_player_is_told_of_a_correction_though_the_command_sent_the_reports(referee, tmp_path):
    def built():
        (tmp_path / "b").write_text(backup_of(referee))
        return campaign_files(desk_with(tmp_path / "b"))[edition.FILE].decode()

    invitation(referee)
    player = seated(resolve(referee), built())
    edit(referee, ARMAND, political=19)
    assert "A correction" not in player.send("page.edition", text=built()).text
    resolve(edit(referee.send("page.undo").send("page.undo"), ARMAND, social_level=9))
    assert not referee.campaign.chronicles["1"].corrected
    for political in (1, 2):
        edit(referee, ARMAND, political=political)
        assert "A correction" in player.send("page.edition", text=built()).text


def test_an_upload_that_only_overwrites_takes_down_the_hidden_the_deleted_and_the_undone(referee):
    before = referee.campaign
    host = publish(next_month(referee))
    hidden = replace(before.sheets["9"], visibility="hidden")
    later = publish(referee_of(before.with_sheet("9", hidden).without_sheet("10"), "publish"))
    shown = [path for path in host if path.endswith(".html") and WITHDRAWN not in host[path]]
    gone = {path for path in shown if WITHDRAWN in later[path]}
    assert gone == {"sheets/9.html", "sheets/10.html", "gazette/1.html"}
    assert len({later[path] for path in gone}) == 1


@pytest.mark.parametrize("by_command", [False, True])
def test_a_page_is_overwritten_after_an_undo_and_past_any_number_of_gaps(by_command, tmp_path):
    def site(referee):
        if not by_command:
            return publish(referee)
        (tmp_path / "b").write_text(backup_of(referee))
        return {k: v.decode() for k, v in campaign_files(desk_with(tmp_path / "b")).items()}

    start = replace(sample_referee().campaign, serial=2 * MOST_GAPS)
    referee, older = referee_of(start), backup_of(referee_of(start))
    referee.app.desk.change(start.with_new_sheets(replace(start.sheets["9"], name="Spy")), "Added")
    host = site(resolve(resolve(referee)))
    paths = f"sheets/{2 * MOST_GAPS + 1}.html", "gazette/1.html", "gazette/2.html"
    assert all("Spy" in host[path] for path in paths)
    while referee.campaign.serial > start.serial:
        referee.send("page.undo")
    for device in (restore(referee, older), restore(Player(), backup_of(referee))):
        later = host | site(device)
        assert all(WITHDRAWN in later[path] for path in paths)
        assert "Spy" not in "".join(later.values())


def test_a_site_has_the_gazettes_that_the_referee_did_not_write(referee):
    sent = report.latest(resolve(referee).campaign)
    assert "No. 1" in publish(referee)["gazette/latest.html"]
    files = publish(resolve(referee))
    assert "No. 2" in files["gazette/latest.html"]
    assert report.issue(edition.read(files[edition.FILE]).campaign, "1") == sent
    assert "No. 2" in seated(referee, files[edition.FILE]).text
    assert not referee.campaign.gazettes


def test_notices_are_few_however_many_numbers_were_given(referee):
    files = campaign_files(referee_of(replace(referee.campaign, serial=10**8), "publish").app.desk)
    sheets = [path for path in files if re.fullmatch(r"sheets/\d+\.html", path)]
    assert len(sheets) == len(referee.campaign.sheets) + MOST_GAPS


@pytest.mark.parametrize("game", ["dishonor", "pools"])
def test_a_site_holds_no_marker_key_or_root(game):
    referee = with_site(referee_of(planted(game, 1), "players"))
    keys = referee.app.desk.library.keep_keys(
        replace(referee.app.desk.library.keys, root_hex=bytes(range(32)).hex())
    )
    files = publish(referee)
    post = edition.read(files[edition.FILE]).published.post
    assert post
    text = "".join(files.values())
    assert not leaks(text, game)
    unlocked = b"".join(
        base64.b32decode(code + "a" * (-len(code) % 8), casefold=True)
        for code in re.findall(r"locked1([a-z2-7]+)", text)
    )
    for secret in (
        keys.root,
        *(each.key(keys).key for each in seats.everyone(referee.campaign, keys)),
    ):
        assert secret.hex() not in text
        assert secret not in unlocked
    assert "invite1" not in text


def test_a_copy_for_players_is_the_same_readers_view(referee):
    fetched = newest(next_month(referee))
    copy = downloaded(at_table(referee.campaign).tap("A copy for players"))
    carried = BeautifulSoup(copy, "lxml").find(id="carried").string
    reader = Player(here="file:///copy.html", carried=carried, bare=True)
    assert reader.text == visitor(fetched).text
    assert reader.store == {}


def test_what_a_visitor_stored_with_the_last_release_still_opens_at_the_site(referee):
    stored = json.loads((FIXTURES / "v2/autosave.json").read_text(encoding="utf-8"))
    expected = Player(store=dict(stored)).campaign
    reader = visitor(newest(next_month(referee)), store=stored)
    assert "No. 1" in reader.text
    assert reader.go("campaign").campaign == expected
    assert next(iter(expected.sheets.values())).name in reader.tap("Sheets").text


def test_a_released_page_gives_a_site():
    files = campaign_files(desk_with(FIXTURES / "v2/saved-page.html"))
    assert visitor(files[edition.FILE].decode()).go("read/sheets").page.select(".placed a")


def test_a_device_that_is_behind_the_site_asks_before_it_takes_the_players_back(referee):
    publish(referee)
    before = dict(referee.store)
    behind = visitor(newest(next_month(referee)), "publish", store=before).go("publish")
    assert "1 month ahead of this copy" in behind.tap("Publish").alerts
    assert not behind.reply.effects
    assert edition.FILE in behind.tap("Take the site back").effects[-1]["files"]
    level = visitor(newest(referee), "publish", store=referee.store)
    assert publish(level)


def test_a_replay_has_its_own_month_and_the_front_page_ranks_everyone_once(referee):
    reader = visitor(newest(next_month(next_month(referee))))
    assert "Standings" in reader.text
    assert "order of precedence" not in reader.text
    assert "order of precedence" in reader.tap("The issue before").text
    assert "A replay March 1631" in reader.go("read/replays").tap("Pistols: Étienne").text


def test_a_visitor_who_looked_at_his_own_saves_comes_back_to_the_site(referee):
    reader = visitor(newest(next_month(referee))).go("campaign")
    assert "referee only" not in reader.text
    assert json.loads(reader.last_screen)["route"] == "read"
