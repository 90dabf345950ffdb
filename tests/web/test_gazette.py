"""The Gazette: true, varied, the referee's to edit, and silent on all that is private."""

import re
from dataclasses import replace

import pytest

from rules.dishonor.chronicle import Affair, Meeting, Side
from rules.month import publishing, resolution
from rules.month.orders import give
from rules.month.sealing import secret_of
from tests.rules.test_month import random_month, resolved
from tests.web.months import ARMAND, ROOT, referee_of, resolve, sample_referee
from tests.web.player import Player, with_samples, words
from tests.web.players import edit, route_of
from tests.web.test_gazette_writing import season
from web.dishonor import sample
from web.dishonor.month.gazette import report, stories
from web.dishonor.month.gazette.broadsheet import as_document
from web.dishonor.month.gazette.composing import compose
from web.dishonor.month.gazette.grammar import filled
from web.dishonor.month.gazette.voice import GROUPS, Voice, wordings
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
    assert re.search("Provost’s Foils.*portrait of Isaure", told["The second week"])
    assert "Green Lantern" in told["Society"]
    assert "The Candle Wager" in told["Also this month"]
    assert re.search("Étienne Marchand.*Social Level 4", told["Society"])
    assert sections["The order of precedence"].table.rows[0][:3] == (
        "The Comtesse de Lys",
        "1",
        "12",
    )
    assert re.search("April 1631: .*week 4, The Belrive Chase", told["Notices"])
    assert told["Notices"].count("dice") == 1
    assert not re.search("secret|seal|[0-9a-f]{16}", " ".join(told.values()))
    assert referee.page.select_one("#view .primary").get_text() == "Send the month"
    referee.go("calendar/1").fill("Name", "The Easter Shoot").tap("Announce it")
    assert "week 1, The Easter Shoot" in referee.go("gazette/1").text


@pytest.mark.parametrize("key", FORMATS)
def test_nothing_private_is_in_any_markup(written, key):
    text = "".join(write(as_document(report.issue(written, "1")), key))
    assert "Belrive Chase" in text
    private = ["Comtesse must pass", "younger son", "crown", "Train", "runaway coach", "lavishly"]
    secrets = [secret_of(written, ROOT, number) for number in (1, 2)]
    assert [each for each in private + secrets if each in text] == []


def test_it_is_shared_as_markup_and_as_a_file(written):
    referee = referee_of(written, "gazette/1").tap("Share")
    assert "The Gazette, March 1631" in referee.page.select_one("textarea").get_text()
    file = referee.fill("Link").tap("Download as a file").effects[-1]["text"]
    reader = Player("campaign").fill("Or paste", file).tap("Preview")
    assert paper(reader) == paper(referee.go("gazette/1"))
    assert not re.search("preview|rulings", reader.text)


def test_a_busy_courts_issue_is_shared_in_messages_that_each_fit_a_chat():
    referee = referee_of(season(0, 16), "gazette/2")
    printed, reader = paper(referee), Player()
    messages = [words(e) for e in referee.tap("Share").fill("Link").page.select("[data-link]")]
    assert sum(map(len, messages)) > 2000 >= max(map(len, messages))
    for each in reversed(messages):
        assert not paper(reader)
        reader.go(route_of(each))
    assert paper(reader) == printed
    pasted = Player("campaign").fill("Or paste", "\n".join(messages)).tap("Preview")
    assert paper(pasted) == printed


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
    resolve(referee).tap("Write the Gazette")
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
    voice, group = Voice("any", 1), GROUPS["visits"]
    assert len({voice.of("visits", [ARMAND], club="X") for _ in group}) == len(group)
    assert min(map(len, GROUPS.values())) >= 2


def every_wording(tell, told):
    voice = Voice("any", 1)
    return [" ".join(tell(voice, told)).strip() for _ in range(60)]


def says(text, key, **blanks):
    """Whether it holds some wording of that group, with these in its blanks."""
    return any(filled(e.text, blanks) in text for line in GROUPS[key] for e in wordings(line))


@pytest.mark.parametrize(
    ("sides", "winner", "key"),
    [
        ((Side("A"), Side("B", "falls", 1, True)), 0, "killed"),
        ((Side("A"), Side("B", "falls", 1)), 0, "fallen"),
        ((Side("B", "yields", 2), Side("A", "", 1)), 1, "yielded"),
        ((Side("B", "blooded", 1), Side("A")), 1, "blooded"),
        ((Side("A", "falls", 1, True), Side("B", "falls", 1, True)), None, "both killed"),
        ((Side("A"), Side("B", "outscored")), 0, "bettered"),
        ((Side("A", "", 1), Side("B", "", 1)), None, "drawn"),
    ],
)
def test_every_wording_of_a_duel_says_what_became_of_whom(sides, winner, key):
    told = Affair(1, "1", "pistols", "until one yields", sides, winner, 2)
    for text in every_wording(stories.affair, told):
        assert says(text, key, w="A", l="B", when="after two exchanges"), text
        fatal = re.search("dead|killed|death|lives|life|mortal|fatal|died|an end of", text)
        assert bool(fatal) == any(side.dead for side in sides), text


def test_a_challenge_declined_is_told_as_that_and_no_more():
    told = Affair(1, "1", "pistols", "first blood", (Side("A"), Side("B", "declines")))
    for text in every_wording(stories.affair, told):
        assert says(text, "declined", a="A", b="B", affair="a pistol duel")
        assert text.count(".") == 1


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


@pytest.fixture(scope="module")
def with_letters():
    campaign = sample.campaign()
    signed, unsigned, taunting = (campaign.orders[id] for id in "123")
    challenge = replace(taunting.challenges[0], taunt="Bring a <b>priest</b>.")
    orders = {
        "1": replace(signed, gazette_letter="Hats are\n\ntoo {tall}.", note="I am away in May."),
        "2": replace(unsigned, gazette_letter="The Provost cheats.", anonymous=True),
        "3": replace(taunting, challenges=(challenge,)),
    }
    return give(campaign, orders)


def test_letters_and_taunts_are_printed_and_only_the_referee_knows_an_unsigned_one(with_letters):
    referee = referee_of(with_letters)
    assert "A note to you: I am away in May." in referee.text
    resolve(referee).tap("Write the Gazette")
    writer = with_letters.sheets["2"].name
    signed, unsigned = report.issue(referee.campaign, "1").column("letters")
    assert re.search(f"{ARMAND}.*“Hats are too {{tall}}.”$", signed)
    assert unsigned.endswith("“The Provost cheats.”")
    assert writer not in unsigned
    assert any(each.endswith("“Bring a <b>priest</b>.”") for each in paper(referee))
    assert f"{writer} wrote the unsigned “The Provost cheats.”" in referee.text
    public = publishing.public_matter(referee.campaign)
    assert "away in May" not in repr(public)
    assert "wrote the unsigned" not in referee_of(public, "gazette/1").text


def test_nothing_public_depends_on_who_wrote_an_unsigned_letter(with_letters):
    def written_by(id):
        orders = {"2": replace(with_letters.orders["2"], gazette_letter="", anonymous=False)}
        orders[id] = replace(with_letters.orders[id], gazette_letter="Boo.", anonymous=True)
        campaign = resolution.resolve(give(with_letters, orders), ROOT).campaign
        return compose(campaign, 1, 1)

    assert written_by("2") == written_by("5")


def test_the_referee_edits_or_strikes_a_letter_or_taunt_and_it_stays_so(with_letters):
    referee = resolve(referee_of(with_letters)).tap("Write the Gazette").tap("Edit")
    referee.fill(f"From {ARMAND}", "Hats are tall.").tap("Strike it out").tap(
        "Strike it out", nth=1
    )
    referee.tap("Save").tap("Write the Gazette afresh")
    assert report.issue(referee.campaign, "1").column("letters") == ("Hats are tall.",)
    assert not re.search("priest|cheats", referee.text)
    assert not re.search("priest|cheats", repr(publishing.public_matter(referee.campaign)))
    assert "cheats" in referee.tap("Edit").tap("Put the letter back", nth=1).tap("Save").text


@pytest.mark.parametrize("deleted", [False, True])
def test_someone_hidden_later_leaves_the_referees_own_words_too(deleted):
    referee = resolve(sample_referee()).tap("Write the Gazette").tap("Edit")
    referee.fill("Add your own", "All eyes are on the Comtesse de Lys.").tap("Save")
    edit(referee, "The Comtesse de Lys", visibility="hidden")
    if deleted:
        referee.open_sheet("The Comtesse de Lys").tap("Delete")
        assert "The Comtesse de Lys" not in [e.name for e in referee.campaign.sheets.values()]
    assert "All eyes are on a stranger." in referee.go("gazette/1").text
    assert "de Lys" not in repr(publishing.public_matter(referee.campaign))
    assert "de Lys" not in repr(report.latest(referee.campaign))
