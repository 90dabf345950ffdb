"""A man is in one fight that can wound, and every screen reads and changes him there."""

import json
import random
from dataclasses import replace

import pytest

from rules.dice import RandomDice
from rules.dishonor import duel
from rules.dishonor.character import Character
from rules.dishonor.odds.duels import duel_odds
from rules.pools.character import Gear
from rules.pools.wounds import Health
from tests.exhaustive import usually
from tests.saves.campaigns import choose_file
from tests.saves.freeze import FIXTURES
from tests.web.player import Player, with_samples, words
from tests.web.skirmish import health, melee, tiles
from web.core.games import GAMES
from web.screens.share import pieces

JEAN, BERNADETTE, MASTER, STUDENT = "1", "2", "4", "5"


def number(text):
    return int(text.replace("−", "-"))


def left(sheet):
    return sheet.endurance if isinstance(sheet, Character) else sheet.health.points


def on_sheet(player, id):
    return number(words(player.go(f"sheets/{id}").page.select_one("#view .gauge b")))


def in_scene(player, bout):
    return [number(words(each)) for each in player.go(f"duel/{bout}").page.select(".vigour p b")]


def typed(player, form, **fields):
    player.app.desk.form(form).typed.update({k.replace("_", "-"): v for k, v in fields.items()})
    return player


def change(player, id, **values):
    sheet = replace(player.campaign.current[id], **values)
    player.app.desk.change(player.campaign.with_sheet(id, sheet), "An edit.")
    return player.send("page.redraw")


def with_duel(player, *, passes=None):
    """Pistols in which Jean is wounded, and at the end yields."""
    sheets = player.campaign.current
    sides = tuple(duel.duellist(sheets[id], "marksmanship", id) for id in (JEAN, BERNADETTE))
    tries = (duel.fight(duel.Duel("pistols", sides), RandomDice(n), passes) for n in range(99))
    fates = ("", "") if passes else ("yields", "")
    fought = next(d for d in tries if d.position.fates == fates and d.position.endurance[0] < 120)
    player.app.desk.change(player.campaign.with_new_play(fought), "A duel.")
    return player.campaign.newest, fought.position.endurance[0]


def tend(player, id, way, points):
    label = "Endurance to restore" if id < MASTER else "Health to restore"
    return player.go(f"sheets/{id}").fill(label, points).tap(way)


def edit(player, id, values):
    return player.go(f"sheets/{id}").tap("Edit").fill_in(values).tap("Save")


def sparring(points=18):
    player = change(with_samples(), STUDENT, health=Health(3, points))
    return player.go("melee/new").tap("Begin the melee")


def test_a_second_duel_waits_for_the_first_and_starts_from_its_wounds():
    player = with_samples()
    bout, after = with_duel(player)
    typed(player, "duel", kind="pistols", first_who=JEAN, second_who="3").go("duel/new")
    assert "is over, but not yet applied to Jean." in player.text
    assert "Jean is still in a fight" in player.send("duel.begin").result
    assert player.tap("Apply it").route == "duel/new"
    assert player.campaign.bouts[bout].settled == "applied"
    assert in_scene(player.tap("Begin the duel"), player.campaign.newest)[0] == after


def test_an_unfinished_duel_can_be_ended_and_applied_in_one_step():
    player = with_samples()
    bout, after = with_duel(player, passes=1)
    before = player.campaign
    assert "still in a fight" in player.send("dishonor_sheet.rest", id=JEAN).result
    assert "still in a fight" in player.send("dishonor_sheet.train", id=JEAN).result
    player.go("sheets/1").tap("End it and apply it")
    assert player.campaign.sheets[JEAN].endurance == after
    assert "called off, with no winner" in player.go(f"duel/{bout}").text
    assert player.tap("Undo").campaign == before


def test_a_heal_on_the_sheet_reaches_the_board_and_outlasts_a_discard():
    player = sparring(4)
    route = player.route
    assert health(tend(player, STUDENT, "Heal", 14).go(route)) == ["18", "18"]
    player.send("combatant.choose", id=route[6:], who=1)
    hurt = player.fill("Health to restore", 9).tap("Wound")
    victim = melee(hurt).fighters[1].id
    assert on_sheet(player, victim) == 9
    player.tap("Discard it")
    assert [on_sheet(player, id) for id in (MASTER, STUDENT)] == [18, 18]


def test_what_is_done_on_a_duellists_sheet_counts_once_either_way():
    player = with_samples()
    bout, after = with_duel(player, passes=1)
    tend(tend(player, JEAN, "Heal", 11), JEAN, "Wound", 4)
    assert in_scene(player, bout)[0] == on_sheet(player.reload(), JEAN) == after + 7
    assert "Jean regains 11 Endurance" in player.go(f"duel/{bout}").text
    assert on_sheet(player.go("sheets/1").tap("End it and apply it"), JEAN) == after + 7
    assert on_sheet(player.tap("Undo").tap("Discard it"), JEAN) == 143 - 4


def test_the_odds_follow_a_change_on_the_sheet():
    player = with_samples()
    bout, after = with_duel(player, passes=1)
    edited = tend(player, JEAN, "Heal", 11).campaign.play(bout)
    sides = (replace(s, endurance=n) for s, n in zip(edited.sides, edited.position[0], strict=True))
    afresh = duel.Duel("pistols", tuple(sides))
    assert afresh.sides[0].endurance == after + 11
    assert duel_odds(edited).falls == pytest.approx(duel_odds(afresh).falls)
    assert duel_odds(edited).wins == pytest.approx(duel_odds(afresh).wins)


@pytest.mark.parametrize("kind", ["pistols", "exhibition"])
def test_a_duellist_killed_on_his_sheet_fights_no_more(kind):
    player = typed(with_samples(), "duel", kind=kind, first_who=JEAN, second_who=BERNADETTE)
    bout = player.go("duel/new").tap("Begin the duel").campaign.newest
    told = tend(player, JEAN, "Wound", 500).go(f"duel/{bout}").text
    assert "Jean is dead, of a wound from outside this duel." in told
    assert "This duel is over" in player.send("duel.fight", id=bout).result
    assert player.tap("Discard as practice").sheet("Jean").dead


def test_a_new_skill_counts_from_the_next_pass():
    player = with_samples()
    bout, _ = with_duel(player, passes=1)
    before = player.campaign.play(bout)
    after = edit(player, JEAN, {"Marksmanship": 14}).campaign.play(bout)
    assert (after.check(1, 0), after.targets[0]) == (before.check(1, 0), before.targets[0] - 3)


def test_another_weapon_changes_the_dice_on_the_board():
    player = sparring()
    route, sheet = player.route, player.campaign.current[STUDENT]
    change(player, STUDENT, weapons=(*sheet.weapons, Gear("Axe", "Axe", 9)))
    player.go(f"sheets/{STUDENT}").tap("Use Axe").go(route)
    (fighter,) = (each for each in melee(player).fighters if each.id == STUDENT)
    assert fighter.pool == sum(filter(None, fighter.shares)) == 14


def test_the_dead_of_an_open_melee_neither_fight_nor_teach():
    player = sparring()
    route = player.route
    tend(player, MASTER, "Wound", 40).go(route)
    assert melee(player).over
    assert not player.go("melee/new").page.select(f'[name="lineup:who-{MASTER}"]')
    assert "not yet applied to" in player.go(f"training/{STUDENT}").text
    assert "still in a fight" in player.send("training.train", id=STUDENT).result
    assert player.tap("Apply it").route == f"training/{STUDENT}"
    assert "not yet applied to" not in player.text


def test_a_held_man_cannot_join_another_melee():
    player = sparring()
    desk, first = player.app.desk, player.campaign.newest
    desk.change(desk.campaign.with_new_play(desk.campaign.play(first).among_strangers()), "More.")
    second = player.campaign.newest
    typed(player, f"join-{second}", who=STUDENT).go(f"melee/{second}").unfold("join")
    assert "still in a fight" in player.send("melee.join", id=second).result
    player.tap("Discard it").tap("Join the fight")
    assert list(player.campaign.holding([STUDENT])) == [second]


def test_a_spreadsheet_heals_him_in_his_duel():
    player = with_samples()
    bout, after = with_duel(player, passes=1)
    choose_file(player.go("campaign"), JEAN_AT_130)
    player.tap("Update")
    assert after != 130 == in_scene(player, bout)[0]


JEAN_AT_130 = (
    "Name,Swordsmanship,Horsemanship,Marksmanship,Etiquette,Strength,Constitution,"
    "Military Ability,Political Ability,Social Level,Endurance\nJean,12,10,11,8,13,11,3,3,4,130\n"
)


@pytest.mark.parametrize(
    ("id", "label", "right", "points"),
    [(JEAN, "Strength", None, 45), (STUDENT, "Health dice", 3, 8)],
)
def test_correcting_a_slip_gives_back_his_wound(id, label, right, points):
    player = tend(with_samples(), id, "Wound", points)
    wounded, right = on_sheet(player, id), right or player.sheet("Jean").strength
    assert on_sheet(edit(player, id, {label: 1}), id) < wounded
    assert on_sheet(edit(player.reload(), id, {label: right}), id) == wounded


def test_a_month_waits_for_an_open_duel():
    player = with_samples()
    with_duel(player)
    assert "still in a fight" in player.send("month.end", month=1).result
    assert "not yet applied to Jean and Bernadette" in player.go("month").text
    assert "not yet applied to Jean and Bernadette" in player.go("resolve/1").text
    assert player.tap("Apply it").route == "resolve/1"
    assert "not yet applied" not in player.text


@pytest.mark.parametrize("game", ["dishonor", "pools"])
def test_no_sample_leaves_a_fight_open(game):
    sample = GAMES[game].sample()
    assert sample.sheets
    assert not sample.holding(sample.sheets)


def released():
    store = json.loads((FIXTURES / "v2/overlapping-bouts.json").read_text())
    return Player("sheets", store)


@pytest.mark.parametrize("order", [("6", "7", "8", "9"), ("9", "8", "7", "6")])
def test_overlapping_bouts_of_an_old_save_kill_nobody_who_lived(order):
    player = released()
    for bout in order:
        assert (on_sheet(player, JEAN), on_sheet(player, STUDENT)) == (1, 0)
        assert "Applied" in player.send("bouts.settle", id=bout, apply=True).result
    assert [left(player.campaign.sheets[id]) for id in (JEAN, STUDENT)] == [1, 0]


def test_the_board_of_an_old_save_has_the_heal_that_it_missed():
    player = released()
    assert on_sheet(player, "10") == 18
    assert tiles(player.go("melee/11"))["Wat"][0] == "18"


def random_step(player, pick):
    campaign, id = player.campaign, pick.choice("12345")
    first_game, points = id < MASTER, str(pick.choice([1, 3, 7, 20, 45]))
    bout = pick.choice([key for key, each in campaign.bouts.items() if not each.settled] or ["0"])
    match pick.randrange(11):
        case 0 | 1:
            first, second = pick.sample("123", 2)
            kind = pick.choice(["pistols", "swords", "exhibition"])
            typed(player, "duel", kind=kind, first_who=first, second_who=second).send("duel.begin")
        case 2:
            player.send("melee.begin")
        case 3 | 4 | 5:
            player.send("duel.fight", id=bout, passes=1).send("melee.step", id=bout, step="attack")
        case 6 if first_game:
            way = pick.choice(["hurt", "heal", "rest"])
            action, args = ("rest", {}) if way == "rest" else ("change", {"way": way})
            typed(player, f"tend-{id}", points=points)
            player.send(f"dishonor_sheet.{action}", id=id, **args)
        case 6:
            way = pick.choice(["hurt", "heal"])
            typed(player, f"tend-{id}", points=points).send("wounds.change", who=id, way=way)
        case 7 | 8:
            fields = (
                ["strength", "endurance"] if first_game else ["health_dice", "health", "athletics"]
            )
            field, value = pick.choice(fields), str(pick.randint(1, 15))
            player.go(f"sheets/{id}").tap("Edit")
            control = player.page.select_one(f'[name$=":{field}"]')
            player.enter(control, value).tap("Save")
        case 9:
            shown = {key: left(each) for key, each in campaign.current.items()}
            player.send("holding.release", id=bout, apply=(apply := pick.random() < 0.6))
            if apply:
                assert {key: left(each) for key, each in player.campaign.current.items()} == shown
        case _ if len(campaign.log) > 3:
            player.send("page.undo")


def assert_agreed(player):
    campaign, cards = player.campaign, player.go("sheets").page
    roster = {
        id: number(words(cards.select_one(f'a[href="#/sheets/{id}"] .gauge b'))) for id in "12345"
    }
    linked = pieces.find(player.app.desk, "roster", "").parcel.sheets
    assert dict(zip(campaign.sheets, map(left, linked), strict=True)) == roster
    assert {id: on_sheet(player, id) for id in roster} == roster
    held = []
    for key, bout in campaign.bouts.items():
        if not bout.settled and (ids := bout.play.holds):
            held += ids
            if isinstance(bout.play, duel.Duel):
                assert in_scene(player, key) == [roster[id] for id in ids]
            else:
                board = tiles(player.go(f"melee/{key}"))
                assert all(number(board[campaign.sheets[id].name][0]) == roster[id] for id in ids)
            # The fight itself has been told, and need not be brought up to date for show.
            assert campaign.play(key) is bout.play
    assert len(held) == len(set(held))
    return len(held)


@pytest.mark.parametrize("seed", usually(2, range(4)))
def test_all_screens_agree_at_every_step_of_random_play(seed):
    player, pick, held = with_samples(seed=seed), random.Random(seed), 0
    for _ in range(40):
        random_step(player, pick)
        held += assert_agreed(player)
    assert held > 20
    assert player.reload().campaign == player.campaign
