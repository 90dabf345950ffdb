"""What the other tests meet only as stand-ins: a spreadsheet, a QR decoder, a browser's restart."""

import re
import subprocess
from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.browser.chromium import launch_options
from tests.browser.keeper import backup, download, go, press, roll, take_in, upload
from tests.browser.visits import Visit
from tests.saves.campaigns import whole
from web.core.games import GAMES

pytestmark = pytest.mark.integration

WHOLE = whole()
# LibreOffice's filter options: the separator, the quote and the character set.
COMMAS_IN_UTF_8 = "44,34,76"
SEMICOLONS_IN_CP1252 = "59,34,1"
TABS_IN_UTF_16 = "9,34,65535"


@pytest.fixture(scope="module")
def through_calc(tmp_path_factory):
    """Opens a CSV file in Calc, saves it as a workbook, and exports that as CSV again."""
    profile = tmp_path_factory.mktemp("libreoffice").as_uri()

    def through_calc(content, export_options):
        folder = tmp_path_factory.mktemp("roster")
        (folder / "roster.csv").write_bytes(content)
        for arguments in (
            [f"--infilter=CSV:{COMMAS_IN_UTF_8}", "--convert-to", "xlsx", "roster.csv"],
            ["--convert-to", f"txt:Text - txt - csv (StarCalc):{export_options}", "roster.xlsx"],
        ):
            command = ["soffice", f"-env:UserInstallation={profile}", "--headless", *arguments]
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
        return (folder / "roster.txt").read_bytes()

    return through_calc


def french(campaign):
    """With names that cp1252 can hold, and notes that a spreadsheet might take for a formula."""
    sheets = {
        id: replace(sheet, name=f"André de Béarn {id}", notes='=1+1; "Maître" d’armes,\nà Orléans')
        for id, sheet in campaign.sheets.items()
    }
    return replace(campaign, sheets=sheets)


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.key)
@pytest.mark.parametrize(
    ("campaign", "saved_as"),
    [(WHOLE, COMMAS_IN_UTF_8), (WHOLE, TABS_IN_UTF_16), (french(WHOLE), SEMICOLONS_IN_CP1252)],
    ids=["UTF-8", "UTF-16", "cp1252"],
)
def test_a_roster_comes_back_from_libreoffice_as_it_left(
    warm, through_calc, game, campaign, saved_as
):
    page = warm().page
    take_in(page, campaign)
    exported = download(go(page, "campaign"), f"Download CSV: {game.title}")
    returned = through_calc(exported, saved_as)

    take_in(page, replace(campaign, id="empty", sheets={}, bouts={}, log=(), months=()))
    upload(page, returned)
    press(page, re.compile("^Add "))
    assert download(go(page, "campaign"), f"Download CSV: {game.title}") == exported


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_qr_code_on_a_phone_is_read_as_its_link(warm, tmp_path, scheme):
    page = warm(color_scheme=scheme, viewport={"width": 360, "height": 740}).page
    take_in(page, WHOLE)
    link = press(go(page, "sheets/2"), "Share").input_value("#copy-link")
    code = press(page, "QR code").locator(".qr")
    code.screenshot(path=tmp_path / "code.png")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "code.png"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == f"{link}\n"


def test_a_saved_page_keeps_its_play_across_a_restart_of_the_browser(playwright, visit, tmp_path):
    hosted = visit().page
    take_in(hosted, WHOLE)
    file = tmp_path / "Salle.html"
    file.write_bytes(download(go(hosted, "campaign"), "Save this page"))

    @contextmanager
    def browser_running():
        with playwright.chromium.launch_persistent_context(
            tmp_path / "profile", offline=True, **launch_options()
        ) as context:
            opened = Visit(context).open(file.as_uri())
            yield opened
            assert opened.problems() == []

    with browser_running() as first:
        played = backup(roll(first.page, times=2))
    assert len(played.log) == len(WHOLE.log) + 2
    with browser_running() as second:
        assert backup(second.page) == played
