import pytest

from rules import linked
from tests.web.player import Player, with_samples
from tests.web.players import backup_of, edit, link_on, offers, restore, route_of

BEGIN = {
    "duel": lambda player: player.go("duel/new").tap("Begin the duel"),
    "contest": lambda player: (
        player.go("contests/new")
        .fill("Tournament")
        .tap("Tick them all")
        .fill("In public")
        .tap("Begin")
    ),
    "melee": lambda player: player.go("melee/new").tap("Begin the melee"),
}


def shared(player):
    return route_of(link_on(player.tap("Share")))


@pytest.mark.parametrize("kind", BEGIN)
def test_a_shared_bout_is_applied_once_by_identity_as_its_sender_tells_it(kind):
    referee = with_samples()
    deputy = restore(Player(), backup_of(referee))
    link = shared(BEGIN[kind](deputy).tap("Run to the end"))
    deputy.send("bouts.settle", id=deputy.campaign.newest, apply=True)
    before = referee.campaign.sheets
    assert not referee.go(link).page.select("#applying .warning")
    assert "As its sender tells it" in referee.tap("Apply to the sheets").text
    assert before != referee.campaign.sheets == deputy.campaign.sheets
    assert "Apply to the sheets" not in offers(referee.go(link))
    assert "Already settled" in deputy.go(link).text
    assert "Apply to the sheets" not in offers(Player(link))


def test_of_two_forks_of_a_duel_only_one_counts():
    referee = BEGIN["duel"](with_samples())
    link = shared(referee)
    forks = [shared(Player(link, seed=n).tap("Play it here").tap("Run to the end")) for n in (2, 3)]
    edit(referee, "Jean", marksmanship=12)
    assert "Marksmanship 11; the sheet has 12" in referee.go(forks[0]).text
    assert "Apply to the sheets" not in offers(referee)
    edit(referee, "Jean", marksmanship=11).go(forks[0])
    (bout,) = referee.tap("Apply to the sheets").campaign.bouts.values()
    assert (bout.settled, len(bout.play.sheet_ids)) == ("applied", 2)
    assert "is not the same as this" in referee.go(forks[1]).text


def test_a_shared_duel_waits_for_the_fight_that_holds_its_men():
    referee = with_samples()
    link = shared(BEGIN["duel"](restore(Player(), backup_of(referee))).tap("Run to the end"))
    assert "are still in Pistols" in BEGIN["duel"](referee).go(link).text
    assert "still in a fight" in referee.send("open.apply").result
    assert "Applied." in referee.tap("Discard it").tap("Apply to the sheets").text


def test_practice_is_never_offered():
    referee = with_samples()
    deputy = BEGIN["duel"](restore(Player(), backup_of(referee))).tap("Run to the end")
    link = shared(deputy.tap("Discard as practice"))
    assert "Apply to the sheets" not in offers(referee.go(link))
    assert not referee.send("open.apply").campaign.bouts


def test_a_short_or_doubled_cast_matches_nobody_twice():
    campaign = BEGIN["duel"](with_samples()).campaign
    play, jean = campaign.bouts[campaign.newest].play, campaign.sheets["1"].identity
    assert linked.matched(campaign, play, [jean]) == ["1", ""]
    assert linked.matched(campaign, play, ["", campaign.sheets["4"].identity]) == ["", ""]
    with pytest.raises(ValueError, match="One sheet cannot"):
        linked.recast(play, linked.matched(campaign, play, [jean, jean]))
