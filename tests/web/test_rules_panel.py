from dataclasses import fields, replace

import pytest

from rules.campaign import Rulings
from tests.web.player import Player, with_samples
from web.core.games import GAMES

EVERY_OPTION = [
    (game, field.name) for game, options in vars(Rulings()).items() for field in fields(options)
]


@pytest.mark.parametrize(("game", "name"), EVERY_OPTION)
def test_every_option_is_set_saved_logged_and_reset(game, name):
    player, option = Player("rules/options"), GAMES[game].rulebook().options[name]
    default = getattr(getattr(player.campaign.rulings, game), name)
    if name == "tournament_rounds":
        wanted = ("Simple", "Challenging")
        player.tap("Drop the last").fill("Round 1", "Simple")
    elif option.choices:
        wanted, label = next(choice for choice in option.choices if choice[0] != default)
        player.fill(label)
    else:
        wanted = default + 1
        player.fill(f"★ {option.label}", wanted)
    player = player.reload()
    assert getattr(getattr(player.campaign.rulings, game), name) == wanted
    assert option.label in player.campaign.log[-1].text
    assert player.tap("Reset every option").campaign.rulings == Rulings()


def test_a_bad_option_is_refused_beside_its_field():
    player = Player("rules/options").fill("★ Pistol wound", "0")
    assert "1 to 99" in player.error_at("★ Pistol wound")
    assert player.campaign.rulings == Rulings()


def test_a_logged_result_keeps_the_options_that_it_was_made_under():
    player = with_samples().go("rules/options").fill("★ Pistol wound", 9)
    logged = player.go("duel").tap("Begin").tap("First pass").campaign.log
    player.go("rules/options").tap("Reset every option")
    assert player.campaign.log[:-1] == logged
    assert "Table rulings. Pistol wound per point scored: 9." in player.go("log").text


def test_a_result_links_to_its_rule_and_every_rule_has_its_mark():
    player = Player().tap("Roll").tap("Rule")
    assert player.page.h1.text == "A check"
    assert "Pistol" not in player.page.select_one("[id^=topic]").text
    marks, options = [], vars(Rulings())
    for link in player.tap("All topics").page.select(".topics a"):
        marks += [badge.text for badge in player.press(link).page.select("[id^=topic] .badge")]
    assert marks == [
        m
        for g in GAMES.values()
        for topic in g.rulebook().topics
        for m, _ in topic.stated(options[g.key])
    ]
    assert set(marks) == {"book", "ruling", "house"}
    player.go("rules")
    credits = [link["href"] for link in player.page.select('a[href^="https:"]')]
    assert ["worldanvil" in credits[0], "darwiniandungeondesign" in credits[1]] == [True, True]


def test_a_choice_made_just_after_typing_a_number_is_kept():
    player = Player("rules/options")
    choice = player.control("In turn")
    player._typed = {"options": {"sword_factor": "12", "pistol_fire": "in turn"}}
    player.press(player.control("★ Sword wound per point,")).press(choice)
    options = player.campaign.rulings.dishonor
    assert (options.sword_factor, options.pistol_fire) == (12, "in turn")


def test_a_refused_number_stays_beside_the_one_in_force():
    player = Player("rules/options").fill("★ Pistol wound", 200).go("log").go("rules/options")
    assert player.value("★ Pistol wound") == "200"
    assert "15 is still in force" in player.text


@pytest.mark.parametrize(("game", "name"), EVERY_OPTION)
def test_the_text_follows_every_option(game, name):
    option, usual = GAMES[game].rulebook().options[name], vars(Rulings())[game]
    if name == "sword_factor":
        usual = replace(usual, sword_wound="factor")
    default = getattr(usual, name)
    if option.by_round:
        other = default[:1]
    else:
        other = next((value for value, _ in option.choices if value != default), None)
    changed = replace(usual, **{name: default + 1 if other is None else other})
    assert any(
        topic.stated(usual) != topic.stated(changed) for topic in GAMES[game].rulebook().topics
    )


def test_an_option_is_found_from_the_contents_and_beside_its_rule():
    player = Player("rules").tap("★ Change the options").fill("★ Pistol wound", 9)
    assert player.go("rules").tap("Pistols").value("★ Pistol wound") == "9"
    assert player.tap("Next: Swords").route == "rules/swords"
