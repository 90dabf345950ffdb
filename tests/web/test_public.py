"""Nothing private leaves unasked: every output of a campaign full of markers is decoded."""

import re
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from bs4 import BeautifulSoup

from rules.campaign import Campaign, Entry, Rulings, Throw
from rules.dice import Roll
from rules.month import publishing
from tests.saves.campaigns import at_table, choose_file, copyable, downloaded, paste, write_roster
from tests.web.markers import HIDDEN, MARKER, PLANTS, leaks, planted
from tests.web.months import resolve, sample_referee
from tests.web.player import Player, with_samples
from tests.web.players import device_of, hear, thread_of
from tests.web.skirmish import with_goblins
from web.exchange import links, unpacking
from web.exchange.markup.formats import FORMATS
from web.storage import tags
from web.ui import player_characters

GAMES = "dishonor", "pools"
WHOLE = Rulings, *tags.BOUTS.values()


def saved_fields(kind, named=None):
    """Each dataclass and field under `kind`. With `named`, only those fields are looked into."""
    found = {pair for each in get_args(kind) for pair in saved_fields(each, named)}
    if is_dataclass(kind) and not (named and kind is Rulings):
        for field in fields(kind):
            found.add((kind, field.name))
            if not named or field.name in named.get(kind, ()):
                found |= saved_fields(get_type_hints(kind)[field.name], named)
    return found


def test_every_saved_field_is_either_named_public_or_planted_with_a_marker():
    undecided = [
        f"{kind.__name__}.{name}"
        for kind, name in saved_fields(Campaign, publishing.PUBLIC)
        if (name in publishing.PUBLIC.get(kind, ())) == (name in PLANTS.get(kind, ()))
    ]
    assert not undecided, "Name it in publishing.PUBLIC, or plant it in tests/web/markers.py."


def test_what_passes_whole_has_gained_no_field_unseen():
    known = Path(__file__).with_name("shared_whole.txt").read_text().split()
    new = {name for kind in WHOLE for _, name in saved_fields(kind)} - set(known)
    assert not new, "Rulings and open bouts are shared whole. If this may be, add it to that list."


def decoded(text):
    """The text, and the file in each of its codes."""
    return "\n".join(
        [text, *(links.unpack(code).text for code in re.findall(r"salle1[a-z2-7]{20,}", text))]
    )


def outputs(player, route):
    """All that the share screen gives unasked: link, file, embed with its still, and markup."""
    player.go(route).fill("Link")
    found = [player.text, downloaded(player.tap("Download as a file"))]
    if "Embed" in player.text:
        found.append(str(player.fill("Embed").page.find(id="view")))
    player.fill("Copy as")
    if "End with a link" in player.text:
        player.fill("End with a link")
    found += [player.fill("Format", each.label).text for each in FORMATS.values()]
    return decoded("\n".join(found))


def subjects(campaign):
    months = ["month/1", "month/", "gazette/1", "matrix/"] if campaign.months else []
    bouts = [f"bout/{id}" for id in campaign.bouts]
    return [f"share/{each}" for each in ("roster", "sheet/1", *bouts, *months)]


@pytest.mark.parametrize("game", GAMES)
def test_no_share_holds_a_marker_or_depends_on_a_private_value(game):
    one, other = (at_table(planted(game, variant)) for variant in (1, 2))
    for route in subjects(one.campaign):
        told = outputs(one, route)
        assert not leaks(told, game), route
        assert told == outputs(other, route), route


@pytest.mark.parametrize(
    ("game", "subject"),
    [*((game, each) for game in GAMES for each in ("roster", "sheet/1")), ("dishonor", "month/1")],
)
def test_the_markers_are_found_in_what_is_shared_in_full(game, subject):
    player = at_table(planted(game, 1), f"share/{subject}").fill("In full")
    assert MARKER in downloaded(player.tap("Download as a file"))


def on_the_table(campaign, bout="", roll_of=""):
    """The players' screen, with that bout the last played, or after a check by that sheet."""
    throw = Throw(Roll(2, 9, (4, 5)), "Etiquette", "Easy", "7", 2) if roll_of else None
    entry = Entry("2026-03-01T20:00:00", "roll" if throw else "campaign", MARKER, throw=throw)
    bouts = {bout: replace(campaign.bouts[bout], settled="")} if bout else {}
    entry = replace(entry, bout=bout, who=(roll_of,) if roll_of else ())
    referee = at_table(replace(campaign, bouts=bouts).logged(entry))
    return str(referee.new_tab("table").page)


def with_other_skills(campaign, id, more):
    """The bout as it would stand if all without a player were better."""
    bout, play = campaign.bouts[id], campaign.bouts[id].play

    def better(one):
        if one.id and campaign.sheets[one.id].player:
            return one
        if hasattr(one, "pool"):
            return replace(one, pool=one.pool + more, armour=one.armour + more)
        return replace(one, skill=one.skill + more)

    field = next(name for name in ("fighters", "entrants", "sides") if hasattr(play, name))
    play = replace(play, **{field: tuple(map(better, getattr(play, field)))})
    return replace(campaign, bouts={id: replace(bout, play=play)})


@pytest.mark.parametrize("game", GAMES)
def test_the_players_screen_holds_no_marker_and_depends_on_no_private_value(game):
    one, other = planted(game, 1), planted(game, 2)
    if game == "pools":
        one, other = with_goblins(one), with_goblins(other)
    pairs = [(on_the_table(one), on_the_table(other))]
    pairs += [(on_the_table(one, roll_of=id), on_the_table(other, roll_of=id)) for id in one.sheets]
    pairs += [
        (on_the_table(one, id), on_the_table(with_other_skills(other, id, 3), id))
        for id in one.bouts
    ]
    for shown, again in pairs:
        assert "figure-tile" in shown
        assert not leaks(shown, game)
        assert shown == again
    assert any("tranger" in shown for shown, _ in pairs)


def shared(campaign, subject, version=""):
    player = at_table(campaign, f"share/{subject}")
    player = player.fill(version) if version else player
    return unpacking.read_file(downloaded(player.tap("Download as a file")))


def test_a_bout_has_its_figures_only_if_everyone_in_it_is_open():
    court = planted("dishonor", 1)
    with_play = [bool(shared(court, f"bout/{id}").play) for id in ("12", "13", "15")]
    assert with_play == [False, True, False]
    assert "A stranger" in links.parcel_file(shared(court, "bout/12"))
    assert shared(court, "bout/15", "In full").play
    assert shared(
        court.with_sheet("9", replace(court.sheets["9"], visibility="open")), "bout/15"
    ).play


def test_foes_with_no_sheet_are_open_only_until_there_are_players_or_their_template_is_hidden():
    band = with_goblins(planted("pools", 1))
    alone = replace(band, sheets={id: replace(s, player="") for id, s in band.sheets.items()})
    with_play = [bool(shared(c, f"bout/{id}").play) for c in (band, alone) for id in "89"]
    assert with_play == [False, False, True, False]


@pytest.mark.parametrize(("game", "id"), [("dishonor", "9"), ("pools", "5")])
def test_sharing_one_closed_sheet_shows_its_numbers_and_says_what_it_omits(game, id):
    campaign = planted(game, 1)
    parcel = shared(campaign, f"sheet/{id}")
    (sheet,), was = parcel.sheets, campaign.sheets[id]
    changed = {f.name for f in fields(was) if getattr(sheet, f.name) != getattr(was, f.name)}
    assert "notes" in changed
    assert changed <= {name.partition(".")[0] for name in parcel.omits}
    assert shared(campaign, f"sheet/{id}", "Public") == shared(
        planted(game, 2), f"sheet/{id}", "Public"
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_hidden_sheet_is_shared_only_by_a_further_choice(game):
    id, name = HIDDEN[game]
    player = at_table(planted(game, 1), f"share/sheet/{id}")
    assert not player.page.select("#view textarea")
    assert "hidden" in player.send("share.file").result
    assert name in Player(copyable(player.fill("With its"), "link").partition("#/")[2]).text


def test_until_a_sheet_has_a_player_all_but_the_hidden_are_open():
    player = with_samples().open_sheet("Jean").tap("Edit").fill("What players see", "Hidden")
    public = publishing.public_matter(player.tap("Save").campaign)
    assert (list(public.sheets), public.faces) == ([*"2345"], ())
    player.open_sheet("Phillipe").tap("Edit").fill("Player", "Ada").tap("Save")
    public = publishing.public_matter(player.campaign)
    assert (list(public.sheets), [face.id for face in public.faces]) == (["3"], [*"245"])


def test_whoever_was_hidden_stays_out_of_that_month_once_he_is_deleted():
    referee = sample_referee().go("sheets/11").tap("Edit").fill("What players see", "Hidden")
    resolve(referee.tap("Save")).tap("Write the Gazette").go("sheets/11").tap("Delete")
    assert "Barnab" not in repr(publishing.public_matter(referee.campaign))


def test_a_hidden_name_inside_another_is_left_alone():
    campaign = with_samples().campaign
    campaign = campaign.with_sheet("1", replace(campaign.sheets["1"], visibility="hidden"))
    campaign = campaign.with_sheet("2", replace(campaign.sheets["2"], name="Jean Bart"))
    told = publishing.name_hider(campaign)("Jean meets Jean Bart. Jeanne mourns Jean.")
    assert told == "A stranger meets Jean Bart. Jeanne mourns a stranger."


@pytest.mark.parametrize("game", GAMES)
def test_a_players_link_holds_his_own_matter_and_nobody_elses(game):
    campaign = planted(game, 1)
    own = replace(campaign.sheets["1"], player="Ada")
    if game == "dishonor":
        own = replace(own, ledger=(), purse=replace(own.purse, ledger=()))
    referee = at_table(campaign.with_sheet("1", own))
    player = hear(device_of(referee, own.name), thread_of(referee))
    assert not leaks("".join(player.store.values()), game)
    (me,) = player_characters.everyone(player.app.desk)
    referees = {name: "" for name in ("notes", "temper") if hasattr(own, name)}
    assert me.parcel.sheets == (replace(own, **referees),)


def copy_for_players(campaign):
    page = BeautifulSoup(downloaded(at_table(campaign).tap("A copy for players")), "lxml")
    return page, page.find(id="carried").string


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_for_players_is_public_and_opens_beside_the_referees_campaign(game):
    campaign = planted(game, 1)
    page, carried = copy_for_players(campaign)
    assert not leaks(str(page), game)
    assert page == copy_for_players(planted(game, 2))[0]
    referee = at_table(campaign, "sheets", carried=carried)
    faces = referee.app.desk.edition.campaign.faces
    assert len(faces) == len(page.select("#read-only .face")) == 2
    assert faces[0].name in referee.go("read/sheets").text
    assert referee.campaign == campaign


@pytest.mark.parametrize("game", GAMES)
def test_importing_what_players_were_given_takes_nothing_from_the_referee(game):
    campaign = planted(game, 1)
    referee = choose_file(at_table(campaign), copy_for_players(campaign)[1])
    offered = {each["data-action"] for each in referee.page.select('[data-action^="open."]')}
    assert offered == {"open.shelve"}
    roster = downloaded(referee.go("share/roster").tap("Download as a file"))
    assert "Replace" not in choose_file(referee, roster).text
    assert referee.send("open.update").campaign.sheets == campaign.sheets


@pytest.mark.parametrize("game", GAMES)
def test_a_spreadsheet_holds_and_changes_what_players_see(game):
    referee, (id, _) = at_table(planted(game, 1)), HIDDEN[game]
    cells = write_roster(list(referee.campaign.sheets.values()), "\t")
    paste(referee, cells.replace("\thidden\t", "\tsecret\t"))
    assert "closed, open or hidden" in referee.error_at("Or paste")
    paste(referee, cells.replace("\thidden\t", "\tOpen\t")).tap("Update")
    assert referee.campaign.sheets[id].visibility == "open"


def test_files_are_named_for_whose_they_are_and_a_players_copy_is_no_backup():
    referee = at_table(planted("pools", 1))
    assert "players-copy" in referee.tap("A copy for players").effects[-1]["name"]
    assert "never been backed up" in referee.text
    for button in ("Download a backup", "Save this page"):
        assert "referee-only" in referee.tap(button).effects[-1]["name"]
    assert "The referee’s own copy" in downloaded(referee)
