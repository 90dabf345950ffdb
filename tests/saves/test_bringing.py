"""Files and links as people bring them."""

import json
import re
from dataclasses import replace
from urllib.parse import quote

import pytest

from rules.campaign import Rulings
from rules.dishonor.samples import samples
from tests.saves.campaigns import choose_file, paste, read_roster, read_text, write_roster
from tests.web.player import SITE, Player
from web.exchange import links
from web.exchange.links import Parcel

PARCEL = Parcel(sheets=samples()[:1])
CODE = links.encode(PARCEL)
LINK = f"{SITE}#/open/{CODE}"


def wrapped(text, between):
    return between.join(re.findall(".{1,72}", text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["André de Béarn", "Œil-de-Bœuf l’Aîné", "É", "Jean"])
def test_a_roster_is_read_in_each_encoding_whatever_its_length(encoding, name):
    for notes in ("", "!"):
        sheets = (replace(samples()[0], name=name, notes=notes),)
        player = choose_file(Player(), write_roster(sheets).encode(encoding))
        assert player.app.desk.pending.content.sheets == sheets


@pytest.mark.parametrize(
    "text", ["Geë Bérö-Doçrötö", "charset=cp1252 é", "¶ © ± ¿ ñ", "Ωμέγα 剣 🤺"]
)
def test_utf8_is_never_taken_for_anything_else(text):
    sheets = (replace(samples()[0], notes=text),)
    for file in (write_roster(sheets), links.parcel_file(Parcel(sheets=sheets))):
        file = file.replace(json.dumps(text), f'"{text}"')
        assert choose_file(Player(), file).app.desk.pending.content.sheets[0].notes == text


def test_a_roster_can_be_pasted_from_a_chat():
    assert read_roster(f"```csv\n{write_roster(samples())}```\n") == samples()


@pytest.mark.parametrize("content", [b"PK\3\4\0\0" + bytes(range(256)), b"\x89PNG\r\n\x1a\n\0\0"])
def test_a_file_that_is_not_text_is_refused(content):
    assert "CSV UTF-8" in choose_file(Player(), content).error_at("Choose a file")


@pytest.mark.parametrize(
    "text",
    [
        f"Here is Jean: {LINK} see you at 8!",
        f"Hello all,\n\nmy man, at last:\n{LINK}\nThanks\n\n-- \nAda",
        f"On Monday, Ada wrote:\n> Here:\n> {wrapped(LINK, chr(10) + '> ')}\n> Bye at 8",
        f"see {wrapped(LINK, ' ')} at 8",
        f"His code is {CODE}, I think.",
        f"His code:\n{wrapped(CODE, chr(10))}\nat 8",
        f"[{LINK}]({LINK})",
        f"https://example.org/safe?url={quote(LINK, safe='')}&data=05",
        f"«{SITE}?at=/open/{CODE}»",
        f'<iframe src="{SITE}#/embed/sheet/auto/{CODE}" width="400"></iframe>',
        f"https://example.org/salle2/#/open/{CODE}",
    ],
)
def test_a_link_is_found_among_words_and_lines(text):
    assert read_text(text, Rulings()) == PARCEL


def test_a_link_in_a_rosters_notes_is_only_a_note():
    sheets = (replace(samples()[1], notes=f"Rival: {LINK} {SITE}#/challenge/{'a' * 30}"),)
    assert paste(Player(), write_roster(sheets)).app.desk.pending.content.sheets == sheets
