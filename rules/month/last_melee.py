"""What a dice-pool player is told of his last melee: his own figures, and what is public."""

from rules.campaign import Campaign
from rules.month import publishing
from rules.pools.melee import Melee
from rules.reports.melee import MeleeReport, OwnBlow


def last_melee(campaign: Campaign, id: str) -> MeleeReport | None:
    """The newest that has been applied to sheet `id`."""
    for bout in reversed(list(campaign.bouts.values())):
        if bout.settled != "applied" or bout.kind is not Melee:
            continue
        if isinstance(melee := bout.play, Melee) and id in melee.sheet_ids:
            return _report(campaign, melee, id)
    return None


def _report(campaign: Campaign, melee: Melee, id: str) -> MeleeReport:
    own = [each.id for each in melee.fighters].index(id)
    seen = publishing.Onlooker(campaign).seen_in(melee)
    he, blows = melee.fighters[own], []
    for attack in melee.attacks:
        if attack.damage and own in (attack.attacker, attack.defender):
            foe = seen[attack.defender if attack.attacker == own else attack.attacker]
            gave = attack.victim != own
            damage = attack.damage if foe.open or not gave else 0
            blows.append(OwnBlow(attack.round, foe.name, gave, damage))
    others = [(e.side, seen[who].name) for who, e in enumerate(melee.fighters) if who != own]
    return MeleeReport(
        campaign.sheets[id].identity,
        "drawn" if not melee.winner else "won" if melee.winner == he.side else "lost",
        melee.round,
        tuple(name for side, name in others if side == he.side),
        tuple(name for side, name in others if side != he.side),
        tuple(blows),
        he.entry.points,
        he.health.points,
        he.health.maximum,
    )
