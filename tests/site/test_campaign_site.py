"""`--campaign` builds a site that opens on that campaign, with pages that need no scripts."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rules.campaign import Rulings
from rules.dishonor.purse import Purse
from tests.browser.hosts import hosting
from tests.browser.keeper import answered, backup, go, press, upload
from tests.saves.campaigns import NAMES, NOTES, TITLE, file_of, read_text, whole
from tests.web.markers import leaks, planted
from tests.web.months import resolve, sample_referee
from web.dishonor.month.gazette.report import all_written
from web.exchange.links import Parcel, parcel_file
from web.screens.publish.files import public_edition
from web.screens.publish.pages import WITHDRAWN
from web.site.cli import main

WHOLE = whole()
BASE = "https://example.org/court/"
EVERYTHING = "--publish-everything"
# An order, an old order in a ledger, an award's reason, a note and a line of a purse.
SECRET = "5ec2e7ab" * 4
PRIVATE = (
    "Poison the soup",
    "Comtesse must pass",
    "runaway coach",
    "A younger son",
    "Living lavishly",
)


def build(folder, text, *more):
    (folder / "backup.json").write_text(text, encoding="utf-8")
    flags = {"--out": folder / "site", "--campaign": folder / "backup.json", "--base-url": BASE}
    return main([str(word) for pair in flags.items() for word in pair] + list(more))


def contents(site):
    return {str(f.relative_to(site)): f.read_bytes() for f in site.rglob("*") if f.is_file()}


@pytest.fixture(scope="module")
def court(tmp_path_factory):
    folder = tmp_path_factory.mktemp("court")
    assert build(folder, file_of(WHOLE), EVERYTHING) == 0
    return folder / "site"


def test_each_sheet_and_the_matrix_have_a_page_with_no_script(court):
    pages = {
        name: BeautifulSoup(content, "lxml")
        for name, content in contents(court).items()
        if name.endswith(".html") and name != "index.html"
    }
    assert len(pages) == 13
    for name, page in pages.items():
        assert not page.select("script, button, input")
        assert TITLE in page.title.string
        assert "As of" in page.get_text() or "No. 1 · Month 1" in page.get_text()
        for link in page.select("[href]"):
            assert ((court / name).parent / urlsplit(link["href"]).path).is_file()
    assert all("Pistol wound" in pages[name].text for name in ("matrix.html", "sheets/1.html"))
    assert len(pages["matrix.html"].select("tbody td")) == 19 * 19
    for id, name in enumerate(NAMES, 1):
        shown = pages[f"sheets/{id}.html"].select(".name, .notes")
        assert [each.get_text() for each in shown] == [name, NOTES]


def test_a_sheets_page_opens_live_and_everything_can_be_imported(court, new_visit):
    with hosting(court) as host:
        visit = new_visit(viewport={"width": 320, "height": 600})
        page = visit.open(f"{host.url}sheets/2.html", wait=False).page
        page.wait_for_load_state()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        with page.expect_popup() as live:
            page.get_by_text("Open it live").click()
        page = live.value
        expect(answered(page).locator("#view .name")).to_have_text(NAMES[1])
        upload(page, (court / "edition.json").read_bytes())
        go(press(page, "Open it as another campaign"), "sheets/2")
        assert press(page, "Share").input_value("#copy-link").startswith(f"{BASE}#/open/")
        assert backup(page) == all_written(WHOLE)
        expect(go(page, "matrix").locator("#alerts")).to_be_empty()


def test_the_same_campaign_gives_the_same_bytes(court, tmp_path):
    assert build(tmp_path, "\ufeff" + file_of(WHOLE).replace("\n", "\r\n"), EVERYTHING) == 0
    assert contents(tmp_path / "site") == contents(court)


def test_a_rebuild_takes_down_what_is_gone_and_nothing_else(tmp_path):
    cut = replace(WHOLE.sheets["1"], name="Half an emoji \ud83e")
    sheets = tmp_path / "site/sheets"
    build(tmp_path, file_of(WHOLE))
    (sheets / "mine.html").write_text("<p>My own page")
    assert build(tmp_path, file_of(WHOLE.without_sheet("2").with_sheet("1", cut))) == 0
    assert {file.stem for file in sheets.iterdir()} == {*"123456", "index", "mine"}
    assert WITHDRAWN in (sheets / "2.html").read_text()
    assert main(["--out", str(tmp_path / "site")]) == 0
    assert {file.name for file in sheets.parent.rglob("*.html")} == {"index.html", "mine.html"}


BAD = {
    "cut off": file_of(WHOLE)[:-9],
    "not made by Salle": "{}",
    "empty": "",
    "not a whole campaign": parcel_file(Parcel()),
    "not one of its serial numbers": file_of(WHOLE).replace('"13":', '"two\\nlines":'),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_in_one_line(tmp_path, capsys, cause):
    assert build(tmp_path, BAD[cause]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "backup.json" in line
    assert cause in line
    assert not (tmp_path / "site").exists()


def test_a_missing_file_is_refused_in_one_line(tmp_path, capsys):
    assert main(["--out", str(tmp_path), "--campaign", str(tmp_path / "absent.json")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "absent.json" in line


@pytest.fixture(scope="module")
def by_post():
    """A month told, another resolved but not yet told, and orders in for a third."""
    referee = resolve(sample_referee()).tap("Write the Gazette").tap("Edit")
    resolve(referee.fill("Paragraph 1, the first week", "").tap("Save"))
    referee.go("diary/1").fill("Week 1", "Something else").fill("In your own", "Poison the soup")
    campaign = referee.tap("Save the orders").campaign
    # Only months that were sealed in format 2 have secrets to give away.
    past = {number: replace(each, secret=SECRET) for number, each in campaign.chronicles.items()}
    month = replace(campaign.month, secret=SECRET, next_secret=SECRET)
    return replace(campaign, month=month, chronicles=past)


def everything_in(site):
    return b"".join(contents(site).values()).decode(errors="replace")


def test_no_site_holds_a_months_secret(by_post, tmp_path):
    assert build(tmp_path, file_of(by_post), EVERYTHING) == 0
    published = everything_in(tmp_path / "site")
    assert SECRET not in published
    assert all(each in published for each in PRIVATE)
    gazette = BeautifulSoup((tmp_path / "site/gazette/1.html").read_bytes(), "lxml")
    assert "dice" in gazette.get_text()
    assert not gazette.select("script, button, input")


def test_a_public_site_has_sheets_standings_and_gazettes_and_nothing_private(by_post, tmp_path):
    build(tmp_path, file_of(by_post), EVERYTHING)
    assert build(tmp_path, file_of(by_post)) == 0
    site = tmp_path / "site"
    published = everything_in(site)
    assert [each for each in (*PRIVATE, by_post.month.secret) if each in published] == []
    carried = read_text((site / "edition.json").read_text(), Rulings())
    assert (carried.log, carried.orders) == ((), {})
    assert {sheet.purse for sheet in carried.sheets.values()} == {Purse()}
    assert carried.id != by_post.id
    assert carried.gazettes["1"] == by_post.gazettes["1"]
    assert carried.chronicles["1"].affairs == ()
    for name in ("standings.html", "gazette/1.html", "gazette/index.html", "sheets/10.html"):
        page = BeautifulSoup((site / name).read_bytes(), "lxml")
        assert "Comtesse de Lys" in page.get_text() or "March 1631" in page.get_text()
        for link in page.select("[href]"):
            assert ((site / name).parent / urlsplit(link["href"]).path).is_file()
    assert build(tmp_path, file_of(WHOLE)) == 0
    assert {file.stem for file in site.glob("gazette/*")} == {"index", "latest", "1", "2"}
    assert WITHDRAWN in (site / "gazette/2.html").read_text()


def test_no_file_of_a_site_holds_a_marker_or_depends_on_a_private_value(tmp_path):
    sites = []
    for variant in (1, 2):
        assert build(tmp_path, file_of(planted("dishonor", variant))) == 0
        sites.append(contents(tmp_path / "site"))
    assert sites[0] == sites[1]
    assert not leaks(everything_in(tmp_path / "site"), "dishonor")
    assert b"Captain Morvan" in sites[0]["standings.html"]
    assert b"Endurance" not in sites[0]["sheets/9.html"]


def test_a_copy_for_players_builds_the_site_that_its_backup_does(by_post, tmp_path):
    pages = []
    for campaign in (by_post, public_edition(by_post).campaign):
        assert build(tmp_path, file_of(campaign)) == 0
        pages.append(read_text((tmp_path / "site/edition.json").read_text(), Rulings()))
    assert pages[0] == pages[1]


def test_publishing_everything_of_no_campaign_is_refused(capsys):
    with pytest.raises(SystemExit):
        main([EVERYTHING])
    assert f"{EVERYTHING} needs --campaign" in capsys.readouterr().err
