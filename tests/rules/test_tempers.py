"""The referee's characters: the orders that they write, and the challenges that they decline."""

from collections import Counter
from dataclasses import replace

import pytest

from rules.campaign import settle
from rules.dice import RandomDice
from rules.dishonor import duel
from rules.dishonor.character import SKILLS, TEMPERS, with_values
from rules.dishonor.orders import Answer, Challenge, Week
from rules.dishonor.purse import Purse
from rules.month.orders import Court, give, withdraw
from rules.month.own_orders import living_court
from rules.month.resolution import resolve
from rules.month.sealing import unsealed
from tests.rules.test_month import REST, court, man, weeks

ROOTS = [bytes([n]) * 32 for n in range(30)]


def own(name, temper="", level=4, **more):
    return man(name, level, **{"player": "", "temper": temper, "purse": Purse(50, 40), **more})


def town(first, *others):
    return unsealed(court(first, man("Ann"), own("Duke", level=8), own("Earl", level=7), *others))


def written(campaign):
    return [living_court(campaign, root).own["1"] for root in ROOTS]


@pytest.mark.parametrize("temper", TEMPERS)
@pytest.mark.parametrize("purse", [Purse(0, 8), Purse(0, 16), Purse(50, 40)])
def test_his_orders_can_all_be_carried_out_within_his_purse(temper, purse):
    campaign = town(own("Tom", temper, purse=purse))
    for orders in written(campaign):
        foreseen = Court(campaign).forecast("1", orders)
        assert (foreseen.lapses, foreseen.sheet.purse.debt, len(foreseen.done)) == ([], 0, 4)
        assert not any(
            each.with_cause or each.terms == "to the death" for each in orders.challenges
        )


def test_tempers_differ():
    def habits(temper):
        months = written(town(own("Tom", temper)))
        actions = Counter(week.action for each in months for week in each.weeks)
        return actions + Counter(one.kind for each in months for one in each.challenges)

    of = {temper: habits(temper) for temper in TEMPERS}
    assert of["courtier"]["court"] > of["duellist"]["court"]
    assert of["rake"]["carouse"] > of["courtier"]["carouse"]
    assert of["wit"]["repartee"] > of["courtier"]["repartee"] > of["sportsman"]["repartee"]
    assert of["sportsman"]["event"] > of["wit"]["event"]


@pytest.mark.parametrize("temper", TEMPERS)
def test_he_knows_nothing_of_orders_closed_sheets_or_the_hidden(temper):
    campaign = town(own("Tom", temper))
    duke = with_values(campaign.sheets["3"], **dict.fromkeys(SKILLS, 30))
    other = give(campaign.with_sheet("3", duke), {"2": weeks(REST, accepts="none")})
    other = other.with_new_sheets(own("Spy", level=8, visibility="hidden"))
    assert written(other) == written(campaign)
    assert len(set(written(campaign))) > 1


def test_he_rests_when_badly_hurt_and_keeps_out_of_fights():
    for orders in written(town(own("Tom", "duellist", endurance=45))):
        assert (orders.weeks[:3], orders.challenges) == ((REST,) * 3, ())
        assert orders.accepts == "bloodless"


def slighted(campaign):
    sides = (duel.duellist(campaign.sheets[id], "etiquette", id) for id in "12")
    first, second = sides
    words = duel.fight(duel.Duel("repartee", (first, replace(second, skill=21))), RandomDice(0))
    assert words.gives_cause
    return settle(campaign := campaign.with_new_play(words), campaign.newest, "Words")


def test_he_takes_up_a_cause():
    for orders in written(slighted(town(own("Tom", "courtier")))):
        assert [(each.foe, each.kind) for each in orders.challenges] == [("2", "swords")]


def test_he_comes_back_to_someone_whom_he_has_met():
    fresh = town(own("Tom", "wit"), own("Ned"), own("Sam"))
    suit = weeks(Week("court", patron="3"))
    met = give(
        fresh,
        {
            "1": weeks(),
            "2": suit,
            "6": suit,
            "5": weeks(challenges=(Challenge(1, "1", "exhibition"),)),
        },
    )

    def at_ned(campaign):
        return sum(one.foe == "5" for each in written(campaign) for one in each.challenges)

    assert at_ned(resolve(met, ROOTS[0]).campaign) > 1.5 * at_ned(fresh)


def test_he_picks_no_quarrel_with_someone_who_stayed_at_home():
    fresh = town(own("Tom", "wit"))
    assert any(orders.challenges for orders in written(fresh))
    after = resolve(give(fresh, {"1": weeks(), "2": weeks(REST)}), ROOTS[0]).campaign
    assert not any(orders.challenges for orders in written(after))


def test_a_cause_waits_for_the_wounded_and_goes_gently_with_the_frail():
    campaign = slighted(town(own("Tom", "duellist")))

    def terms(**values):
        changed = campaign.with_sheet("2", with_values(campaign.sheets["2"], **values))
        made = (one for each in written(changed) for one in each.challenges)
        return {one.terms for one in made if (one.foe, one.kind) == ("2", "swords")}

    assert terms() == {"until one yields"}
    assert terms(endurance=60) == set()
    assert terms(constitution=5, endurance=50) == {"one exchange"}


def test_the_referees_orders_overrule_his_until_they_are_withdrawn():
    campaign = town(own("Tom", "rake"))
    overruled = give(campaign, {"1": weeks(REST)})
    assert resolve(overruled, ROOTS[0]).diaries["1"].orders == weeks(REST)
    assert resolve(withdraw(overruled, "1"), ROOTS[0]).diaries["1"].orders == written(campaign)[0]


def test_a_players_character_writes_none_and_only_a_temper_moves_a_referees_level():
    campaign = town(own("Tom", "wit"), man("Pat", temper="wit"))
    assert list(living_court(campaign, ROOTS[0]).own) == ["1"]
    diaries = resolve(campaign, ROOTS[0]).diaries
    assert [diaries[id].keeps_level for id in "13"] == [False, True]


EXHIBITION = Challenge(1, "2", "exhibition")


@pytest.mark.parametrize(
    ("foe", "challenge", "orders", "fought"),
    [
        (own("Bob", skill=10), EXHIBITION, weeks(), False),
        (own("Bob", skill=12), EXHIBITION, weeks(), True),
        (own("Bob", skill=10), replace(EXHIBITION, with_cause=True), weeks(), True),
        (own("Bob", skill=10), EXHIBITION, weeks(accepts="any"), True),
        (
            own("Bob", skill=10),
            EXHIBITION,
            weeks(answers=(Answer(EXHIBITION.bare("1"), True),)),
            True,
        ),
        (man("Bob", skill=10), EXHIBITION, weeks(), True),
    ],
)
def test_a_referees_character_declines_a_hopeless_challenge(foe, challenge, orders, fought):
    outcome = resolve(court(man("Ann"), foe, Ann=weeks(challenges=(challenge,)), Bob=orders))
    (played,) = outcome.bouts.values()
    assert bool(played.play.passes) == fought
