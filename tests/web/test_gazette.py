"""The Gazette: true, varied, the referee's to edit, and silent on all that is private."""

import re
from dataclasses import replace

import pytest

from rules.dishonor.chronicle import Affair, Meeting, Side
from rules.month.sealing import secret_of
from tests.rules.test_month import random_month, resolved
from tests.web.months import ARMAND, ROOT, referee_of, resolve, sample_referee
from tests.web.player import Player, with_samples
from web.dishonor.month.gazette import report, stories
from web.dishonor.month.gazette.broadsheet import as_document
from web.dishonor.month.gazette.composing import compose
from web.dishonor.month.gazette.phrases import PHRASES
from web.dishonor.month.gazette.voice import Voice
from web.exchange.markup.formats import FORMATS, write


@pytest.fixture(scope="module")
def written():
    return resolve(sample_referee()).tap("Write the Gazette").campaign


def paper(referee):
    return [" ".join(each.get_text().split()) for each in referee.page.select(".broadsheet p")]


def test_it_tells_the_month_by_weeks_and_leads_on_to_sending_it(written):
    referee = referee_of(written, "gazette/1")
    sections = {each.heading: each for each in as_document(report.issue(written, "1")).sections}
    told = {heading: " ".join(each.paragraphs) for heading, each in sections.items()}
    assert re.search("Provost’s Foils.*portrait of Isaure.*Green Lantern", told["The second week"])
    assert "The Candle Wager" in told["Also this month"]
    assert re.search("Étienne Marchand.*Social Level 4", told["Society"])
    assert sections["The order of precedence"].table.rows[0][:3] == (
        "The Comtesse de Lys",
        "1",
        "12",
    )
    assert "April 1631, week 4: The Belrive Chase" in told["Notices"]
    assert told["Notices"].count("dice") == 1
    assert not re.search("secret|seal|[0-9a-f]{16}", " ".join(told.values()))
    assert referee.page.select_one("#view .primary").get_text() == "Send the month"
    referee.go("calendar/1").fill("Name", "The Easter Shoot").tap("Announce it")
    assert "week 1: The Easter Shoot" in referee.go("gazette/1").text


@pytest.mark.parametrize("key", FORMATS)
def test_nothing_private_is_in_any_markup(written, key):
    text = "".join(write(as_document(report.issue(written, "1")), key))
    assert "Belrive Chase" in text
    private = ["Comtesse must pass", "younger son", "crown", "Train", "runaway coach", "Triple"]
    secrets = [secret_of(written, ROOT, number) for number in (1, 2)]
    assert [each for each in private + secrets if each in text] == []


def test_it_is_shared_as_markup_and_as_a_file(written):
    referee = referee_of(written, "gazette/1").tap("Share")
    assert "The Gazette, March 1631" in referee.page.select_one("textarea").get_text()
    file = referee.fill("Link").tap("Download as a file").effects[-1]["text"]
    reader = Player("campaign").fill("Or paste", file).tap("Preview")
    assert paper(reader) == paper(referee.go("gazette/1"))
    assert not re.search("preview|rulings", reader.text)


def test_writing_it_afresh_changes_its_words_and_keeps_the_referees(written):
    referee = referee_of(written, "gazette/1/edit")
    struck = referee.value("Paragraph 1, the second week")
    referee.fill("Paragraph 1, the first week", "Thibault ran <b>away</b>.")
    referee.fill("Paragraph 1, the second week", " ").fill("Its name", "Le Mercure")
    before = paper(referee.fill("Add your own, society", "Hats are worn low.").tap("Save"))
    after = paper(referee.tap("Write the Gazette afresh").reload())
    assert before[2] == after[2] == "Thibault ran <b>away</b>."
    assert after.index("Hats are worn low.") == before.index("Hats are worn low.")
    assert "Provost" in struck
    assert "Provost" not in " ".join(after)
    assert before[1] != after[1]
    referee.tap("Edit").tap("Put Salle’s wording back", nth=1).tap("Save")
    assert "Provost" in referee.text
    referee.go("month").tap("End the month").tap("Write the Gazette")
    assert referee.campaign.gazettes["2"].title == "Le Mercure"


def test_two_tabs_do_not_overwrite_each_others_words_unasked(written):
    referee = referee_of(written, "gazette/1/edit").fill("Paragraph 1", "Mine.").send("page.redraw")
    Player("gazette/1/edit", referee.store).fill("Paragraph 1", "Theirs.").tap("Save")
    assert "Another tab has saved “Theirs.”" in referee.tap("Save").text
    assert paper(referee.tap("Save"))[1] == "Mine."


def test_a_month_with_no_orders_has_a_gazette_of_its_levels_alone():
    referee = with_samples().go("month").tap("End the month").tap("Write the Gazette")
    headings = [each.get_text() for each in referee.page.select(".broadsheet h2")]
    assert headings == ["Society", "The order of precedence"]
    old = replace(referee.campaign, chronicles={}, gazettes={})
    assert "Jean" in referee_of(old, "month/1").tap("Write the Gazette").text
    assert "has not ended" in referee.send("gazette.write", month=2).result


def test_no_phrase_is_used_twice_while_another_is_unused():
    voice, group = Voice("any", 1), PHRASES["visits"]
    assert len({voice.of("visits", [ARMAND], club="X") for _ in group}) == len(group)
    assert min(map(len, PHRASES.values())) >= 2


def every_wording(tell, told):
    return [tell(Voice("any", edition), told) for edition in range(5)]


@pytest.mark.parametrize(
    ("sides", "winner", "wanted"),
    [
        ((Side("A"), Side("B", "declines")), None, r"B declined|B was offered|invited B|B thought"),
        ((Side("A"), Side("B", "falls", 1, True)), 0, r"B fell dead|killed B|death of B"),
        ((Side("A"), Side("B", "falls", 1)), 0, r"B went down|laid B low|B on the ground"),
        ((Side("A", "yields", 2), Side("B", "", 1)), 1, r"A yielded|A had had enough|A to yield"),
        ((Side("A", "blooded", 1), Side("B")), 1, r"B drew first|went to B|A was bleeding"),
        ((Side("A", "falls", 1, True), Side("B", "falls", 1, True)), None, r"Both fell|neither"),
        ((Side("A"), Side("B", "outscored")), 0, r"Nobody was hurt|No blood"),
        ((Side("A", "", 1), Side("B", "", 1)), None, r"(better of it|as they please)\.$"),
    ],
)
def test_every_wording_of_a_duel_says_what_became_of_whom(sides, winner, wanted):
    told = Affair(1, "1", "pistols", "until one yields", sides, winner, 2)
    for text in every_wording(stories.affair, told):
        assert re.search(wanted, text), text
        assert bool(re.search("dead|killed|death|lives", text)) == any(s.dead for s in sides)


@pytest.mark.parametrize(
    ("winners", "wanted"), [((), "no winner"), (("A", "B"), "A and B"), (("C",), r"\. .*C")]
)
def test_every_wording_of_a_contest_names_its_winners(winners, wanted):
    told = Meeting(1, "1", "", "wager", "etiquette", ("A", "B", "C"), winners)
    assert all(re.search(wanted, text) for text in every_wording(stories.meeting, told))


@pytest.mark.parametrize("seed", range(12))
def test_a_passage_names_only_those_who_took_part(seed):
    outcome = resolved(*random_month(seed))
    names = {id: sheet.name for id, sheet in outcome.campaign.sheets.items()}
    passages = {each.key: each for each in compose(outcome.campaign, 1, seed + 1)}
    for id, played in outcome.bouts.items():
        text = passages[f"bout{id}"].text
        named = {each for each, name in names.items() if re.search(rf"\b{name}\b", text)}
        assert named
        assert named <= set(played.play.sheet_ids)
        assert passages[f"bout{id}"].column == f"week{played.week}"
