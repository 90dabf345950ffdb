"""Links and embeds, from the button that makes one to the page that opens it."""

import base64
import random
import re
import tracemalloc
import zlib
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from rules.errors import RuleError
from tests.saves.campaigns import (
    NAMES,
    RULINGS,
    at_table,
    choose_file,
    copyable,
    downloaded,
    paste,
    read_text,
    whole,
)
from tests.web.months import sample_referee
from tests.web.player import SITE, Player, with_samples
from web.core.desk import Host
from web.exchange import links, unpacking
from web.screens.importing import preview

WHOLE = whole()


def sharing(route, campaign=WHOLE, **options):
    player = at_table(campaign, route, **options).tap("Share")
    return player.fill("In full") if route.startswith("sheets/") else player


def embedding(route):
    if route == "duel/new":
        return at_table(WHOLE, route).tap("Embed")
    return sharing(route).fill("Embed")


def link_to(route):
    return copyable(sharing(route), "link")


def route_of(address):
    return re.split(r"#/|\?at=/", address)[1]


def embed_of(route):
    return Player(route_of(copyable(embedding(route), "url")), framed=True)


@pytest.mark.parametrize("id", WHOLE.sheets)
def test_a_full_sheet_travels_in_a_short_plain_link(id):
    link = link_to(f"sheets/{id}")
    assert re.fullmatch(re.escape(SITE) + r"#/open/[a-z0-9]+", link)
    assert len(link) < 2000
    reader = with_samples()
    stored = dict(reader.store)
    assert WHOLE.sheets[id].name in reader.go(route_of(link)).text
    assert reader.store == stored
    assert reader.tap("Add").campaign.sheets["6"] == WHOLE.current[id]
    assert reader.campaign.rulings != RULINGS
    assert read_text(link, reader.campaign.rulings).rulings == RULINGS


def test_a_shared_duel_is_fought_under_its_own_rulings_and_wounds_nobody_here():
    reader = with_samples()
    sheets = reader.campaign.sheets
    reader.go(route_of(link_to("duel/13"))).tap("Play it here")
    assert reader.campaign.bouts["6"].play == WHOLE.bouts["13"].play.among_strangers()
    assert reader.campaign.bouts["6"].play.options == RULINGS.dishonor
    assert reader.tap("Run to the end").tap("Keep the result").campaign.sheets == sheets


@pytest.mark.parametrize("route", ["duel/7", "contests/8", "melee/9"])
def test_a_finished_report_opens_to_be_read(route):
    source = at_table(WHOLE, route)
    verdict = source.page.select_one("#verdict h2").get_text()
    reader = choose_file(Player(), downloaded(source.tap("Share").tap("Download as a file")))
    assert reader.page.select_one("#verdict h2").get_text() == verdict
    assert "Play it here" not in reader.text
    assert reader.store == {}


def test_what_is_too_long_for_a_link_is_offered_as_a_file():
    sheet = replace(WHOLE.sheets["1"], notes=random.Random(1).randbytes(2500).hex())
    player = sharing("sheets/1", WHOLE.with_sheet("1", sheet))
    assert "too long for a link" in player.text
    assert not player.page.find(id="copy-link")
    reader = choose_file(Player(), downloaded(player.tap("Download as a file")))
    assert reader.tap("Add").campaign.sheets["1"] == sheet


def test_every_truncation_is_explained():
    route, reader = route_of(link_to("sheets/1")), Player()
    for length in range(1, len(route)):
        assert "cut short" in reader.go(route[:length]).reply.regions.get("view", reader.text)
    embed = f"embed/sheet/dark/{route.removeprefix('open/')}"
    for length in range(len("embed/s"), 40):
        assert "cut short" in Player(embed[:length]).text


def test_a_changed_character_never_gives_another_sheet():
    code = link_to("sheets/1").rpartition("/")[2]
    parcel, refused = unpacking.read_link(code), 0
    for at, letter in enumerate(code):
        try:
            assert unpacking.read_link(code[:at] + "ab"[letter == "a"] + code[at + 1 :]) == parcel
        except RuleError:
            refused += 1
    assert refused >= len(code) - 3  # the last bits of a stream and of base32 are padding


@pytest.mark.parametrize(
    "dress",
    [
        str,
        str.upper,
        " <{}>\n".format,
        "{}.".format,
        "Open in Salle: {}".format,
        "[Athos]({})".format,
        lambda link: link.rpartition("/")[2],
        lambda link: "\r\n".join(re.findall(".{1,72}", link)),
    ],
)
def test_a_link_can_be_pasted_however_it_came(dress):
    reader = paste(Player(), dress(link_to("sheets/4")))
    assert reader.tap("Add").campaign.sheets["1"] == WHOLE.sheets["4"]


def test_a_link_can_do_without_a_fragment():
    link = copyable(sharing("sheets/1").fill("For Notion"), "link")
    assert link.startswith(f"{SITE}?at=/open/")
    assert NAMES[0] in paste(Player(), link).text


def test_a_saved_file_links_to_the_hosted_site_or_else_gives_a_code():
    player = sharing("sheets/1", here="file:///salle.html")
    code = copyable(player, "link")
    assert code.isalnum()
    assert "pasted into Import" in player.text
    player.app.desk.host = Host("file:///salle.html", SITE)
    assert copyable(player.send("page.redraw"), "link") == f"{SITE}#/open/{code}"


def test_a_small_link_that_inflates_hugely_is_refused_without_being_unpacked():
    packed = base64.b32encode(zlib.compress(b" " * 12_000_000, 9))
    code = links.PREFIX + packed.decode().rstrip("=").lower()
    tracemalloc.start()
    with pytest.raises(RuleError, match="unpacks to more than"):
        unpacking.read_link(code)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * links.MAX_INFLATED
    assert "longer than" in Player(f"open/{code}{'a' * links.MAX_CODE}").text


def test_a_qr_code_is_drawn_on_request():
    player = sharing("sheets/1")
    assert not player.page.select(".qr")
    assert player.tap("QR code").page.select(".qr svg path")


@pytest.mark.parametrize(
    ("route", "buttons"),
    [
        ("matrix", ["Roll"]),
        ("sheets/1", ["Swordsmanship"]),
        ("sheets/4", ["Melee pool"]),
        ("duel/new", ["Begin the duel", "Run to the end", "Another duel"]),
        ("duel/13", ["Run to the end", "Fight it again", "First pass"]),
    ],
)
def test_an_embed_plays_under_the_campaigns_rulings_and_stores_nothing(route, buttons):
    reader = embed_of(route)
    for name in buttons:
        reader.tap(name)
    assert reader.campaign.log
    assert reader.campaign.rulings == RULINGS
    assert reader.store == {}


@pytest.mark.parametrize(
    "route", ["matrix", "sheets/1", "sheets/6", "duel/new", "duel/13", "duel/7", "contests/8"]
)
def test_an_embed_shows_just_its_piece_and_links_to_the_app(route):
    reader = embed_of(route)
    assert not reader.page.select('#view [data-action^="share."], #view [data-action^="open."]')
    address = reader.page.select_one("#embed-foot a")["href"]
    assert address.startswith(SITE)
    assert Player(route_of(address)).page.find(attrs={"aria-label": "What to do with it"})


def test_the_snippet_frames_the_plain_address_in_the_chosen_theme():
    player = embedding("sheets/1").fill("Dark")
    url = copyable(player, "url")
    assert url.startswith(f"{SITE}#/embed/sheet/dark/salle1")
    assert copyable(player, "snippet").startswith(f'<iframe src="{url}"')
    assert route_of(player.tap("Preview it").page.iframe["src"]) == route_of(url)


@pytest.mark.parametrize(
    "route", ["matrix", "sheets/1", "sheets/6", "duel/new", "duel/7", "melee/9"]
)
def test_the_snippet_carries_a_still_that_runs_and_fetches_nothing(route):
    player = embedding(route)
    snippet = copyable(player, "snippet")
    (frame,) = BeautifulSoup(snippet, "lxml").body.children
    still = BeautifulSoup(frame["srcdoc"], "lxml")
    assert [each["href"] for each in still.select("[href]")] == [copyable(player, "url")]
    assert not still.select("script, [src], [target], [onerror], [onload]")
    assert still.select("main :is(p, table)")
    assert "\n" not in snippet
    assert len(frame["srcdoc"]) - len(frame["src"]) < 13_000


def test_an_address_that_a_server_would_refuse_is_not_offered():
    sheet = replace(
        WHOLE.sheets["1"],
        notes="".join(map(chr, random.Random(1).sample(range(0x4E00, 0x9FFF), 4000))),
    )
    player = sharing("sheets/1", WHOLE.with_sheet("1", sheet)).fill("Embed")
    assert len(copyable(player, "url")) > 8190
    assert "would refuse" in player.fill("For Notion").text
    assert not player.page.select("#view textarea")
    assert len(player.tap("Preview it").page.iframe["src"].partition("#")[0]) < 100


@pytest.mark.parametrize("route", ["sheets", "sheets/1", "sheets/4"])
def test_notes_leave_only_when_that_is_chosen_each_time(route):
    def leaked(player):
        file = downloaded(player.tap("Download as a file"))
        return "A secret" in file + player.fill("Copy as").text

    player = at_table(WHOLE, route).tap("Share")
    assert not leaked(player)
    assert leaked(player.fill("In full, with notes").fill("Link"))
    assert not leaked(player.go(route).tap("Share"))
    assert not leaked(player.go("month/1").tap("Share").fill("In full").go(route).tap("Share"))


def test_a_fuller_version_outlasts_neither_a_reload_nor_going_back():
    player = at_table(WHOLE, "sheets/1").tap("Share")
    public = copyable(player, "link")
    assert copyable(player.fill("In full"), "link") != public
    assert copyable(player.reload(), "link") == public
    assert copyable(player.go("sheets").go("share/sheet/1"), "link") == public


def test_a_sheet_is_read_with_no_preview_unless_it_bears_on_the_campaign():
    referee = with_samples().open_sheet("Jean").tap("Share")
    route = route_of(referee.page.select_one("[data-link]").text.strip())
    text = Player(route).text
    assert "A preview" not in text
    assert text.index("Swordsmanship") < text.index("Add Jean")
    assert "A preview" in referee.go(route).text


def test_a_reader_of_a_roster_is_shown_or_told_of_everyone(monkeypatch):
    route = route_of(copyable(sample_referee().go("sheets").tap("Share"), "link"))
    assert len(Player(route).page.select(".columns > *")) == 8
    monkeypatch.setattr(preview, "SHEETS_READ", 6)
    assert "And Margot Sansterre, Thibault d’Orsay." in Player(route).text
