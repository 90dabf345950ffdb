"""What "Copy as" gives for each subject, judged by the hosts' parsers."""

import re
from dataclasses import replace

import pytest

from rules.month import publishing
from rules.pools.wounds import Health
from tests.exports.judges import EVERY_FORMAT, assert_faithful
from tests.saves.campaigns import NAMES, TITLE, at_table, copyable, whole
from web.dishonor.matrix.report import matrix
from web.dishonor.month.desk.report import month
from web.exchange import links, unpacking
from web.exchange.markup.document import Document, Section
from web.exchange.markup.formats import FORMATS, write
from web.screens.share import reports

WHOLE = whole()
ROUTES = ["duel/7", "contests/8", "melee/9", "duel/10", "contests/11", "melee/12", "duel/13"]


def documents():
    everyone = tuple(WHOLE.sheets.values())
    yield matrix()
    yield from map(reports.sheet, everyone)
    yield reports.roster(WHOLE)
    yield Document(TITLE, (reports.faces("Others", publishing.faces(WHOLE)),))
    yield from (reports.bout_in_short(WHOLE, id) for id in WHOLE.bouts)
    for public in (False, True):
        yield month("Month 1", WHOLE.months[0], True, public)
        yield from (reports.bout(WHOLE, id, public) for id in WHOLE.bouts)


def copied(route, format, version="", link=False):
    player = at_table(WHOLE, route).tap("Share").fill("Copy as")
    player.fill("Format", FORMATS[format].label)
    if version:
        player.fill(version)
    if link:
        player.fill("End with a link")
    return [copyable(player, n + 1) for n in range(len(player.page.select("#view textarea")))]


@pytest.mark.parametrize("key", EVERY_FORMAT)
def test_every_subject_stays_text_in_tables_of_the_right_shape(key):
    if key in ("mediawiki", "dokuwiki"):
        # A wiki is slow to start, so it reads them all as one page.
        parts = [s for each in documents() for s in (Section(each.title), *each.sections)]
        assert_faithful(Document(TITLE, tuple(parts)), key)
    else:
        for document in documents():
            assert_faithful(document, key)


def test_health_below_zero_is_in_the_sheet_and_the_roster():
    bleeding = WHOLE.sheets["6"]
    assert bleeding.health == Health(3, -7)
    assert ("Health", "−7") in reports.sheet(bleeding).sections[1].table.rows
    assert (
        reports.roster(replace(WHOLE, sheets={"6": bleeding})).sections[0].table.rows[0][2] == "−7"
    )


@pytest.mark.parametrize("key", FORMATS)
def test_the_panel_shows_the_markup_whole_with_a_live_link_if_asked(key):
    link = copyable(at_table(WHOLE, "sheets/6").tap("Share").fill("In full"), "link")
    document = reports.sheet(WHOLE.sheets["6"])
    assert copied("sheets/6", key, "In full") == list(write(document, key))
    linked = replace(document, link=link)
    assert copied("sheets/6", key, "In full", link=True) == list(write(linked, key))


@pytest.mark.parametrize("route", ["matrix", "sheets", "month/1", "month", *ROUTES])
def test_every_subject_can_be_copied(route):
    assert copied(route, "markdown")[0].startswith("# ")


def test_a_full_report_has_every_roll():
    (text,) = copied("melee/9", "markdown")
    assert text.count("(Attack ") == len(WHOLE.bouts["9"].play.attacks)
    (text,) = copied("duel/7", "markdown")
    assert len(re.findall(r"Pass \d+\.", text)) == 2 * len(WHOLE.bouts["7"].play.passes)


def public_parcel(route, version="Public"):
    link = copyable(at_table(WHOLE, route).tap("Share").fill(version), "link")
    assert link.rpartition("/")[2] in "".join(copied(route, "markdown", version, link=True))
    return unpacking.read_link(link.rpartition("/")[2])


@pytest.mark.parametrize("route", [*ROUTES, "sheets", "month/1"])
def test_a_short_report_and_its_link_hold_no_figures(route):
    version = {"sheets": "Names only", "month/1": "Public"}.get(route, "In short")
    parcel = public_parcel(route, version)
    assert (parcel.sheets, parcel.play) == ((), None)
    told = [parcel.account.title]
    for section in parcel.account.sections:
        told += section.paragraphs
        for row in section.table.rows if section.table else ():
            cells = zip(section.table.header, row, strict=True)
            told += [cell for column, cell in cells if column not in ("Place", "SL")]
    text = "\n".join(told)
    assert any(name in text for name in NAMES)
    for known in (TITLE, *NAMES):
        text = text.replace(known, "")
    assert not re.search(r"\d|secret", re.sub(r"(Month|Social Level) \d+", "", text))


@pytest.mark.parametrize("id", ["1", "4"])
def test_a_public_sheet_and_its_link_hold_no_note(id):
    assert "secret" in copied(f"sheets/{id}", "markdown", "In full")[0]
    assert "secret" not in copied(f"sheets/{id}", "markdown", "Public")[0]
    assert "secret" not in links.parcel_file(public_parcel(f"sheets/{id}"))
