"""The dice-pool game, from typing a sheet in to the DP after a melee."""


def tour(referee):
    yield from _sheets(referee)
    yield from _line_up(referee)
    yield from _fight(referee)
    yield from _end(referee)


def touch(referee, who):
    return referee.press(referee.app.locator(f"#fighter-{who}"))


def _change(referee, points, way):
    referee.fill("Health to restore", points)
    return referee.press(referee.app.get_by_role("button", name=way, exact=True))


def _sheets(r):
    r.go("sheets").tap("Add the master and student").go("fighter/new").fill("Name", "Goblin")
    r.fill("Health dice", 2).fill("Weapon skill", 3).fill("Weapon dice", 1).tick("A template")
    yield "a short form"
    r.tap("Save").go("fighter/2").fill("Player", "Ada")
    r.tap("Save").tap("Melee pool").tap("Put away Armour").tap("Use Armour")
    _change(r, 30, "Wound").unfold("Use real dice").fill("Real dice", 3).tap("A minute passes")
    yield "a bleeding sheet"
    _change(r.tap("Stabilise"), 40, "Heal")
    r.follow("Train").fill("Development Points", 12).tap("Award DP")
    r.tap("Add a teacher").choose("Teacher 1", "The master").tap("Add a discount").tap("Train for")
    r.unfold("What one more die buys")
    yield "training"


def _line_up(r):
    r.go("melee/new").tap("Play the worked example")
    r.go("melee/new").tap("Tick them all").fill("How many", 3)
    r.tap("Add other foes").choose("Foe 2", "A quick foe…").fill("Name, foe 2", "Wolf")
    r.unfold("Terms and orders").choose("After beating an attack, The master", "Ask me")
    r.unfold("Keep this line-up").fill("Call it", "The ford").tap("Save the line-up")
    yield "line-up"
    r.choose("A saved line-up", "The ford").tap("Delete The ford").tap("Begin the melee")


def _fight(r):
    touch(r, 0).tap("One die more to Goblin 1").unfold("What this split").tap("Split evenly")
    yield "dividing the dice"
    touch(r, 4)
    touch(r, 5).unfold("Orders, yielding").choose("After beating", "Hold back").tap("Leave")
    touch(r, 5).tap("Rejoin the fight").unfold("Use real dice")
    for label, total in (("Attack", 30), ("Defence", 8)):
        r.app.get_by_label(label, exact=True).fill(str(total))
    r.idle().tap("Attack")
    yield "asked for the soak"
    r.app.get_by_label("Reaction", exact=True).fill("3")
    r.idle().tap("Attack").unfold("Blow by blow").unfold("Someone joins")
    r.tap("Join the fight").unfold("The odds")
    yield "a round under way"
    r.press(r.app.locator("summary", has_text="The odds"))  # or each tap waits for an estimate
    _change(touch(r, 1).unfold("Wound or heal"), 25, "Wound")
    touch(r, 1).unfold("Death blow")
    yield "tending the fallen"
    r.tap("Done")


def _end(r):
    r.tap("End it and keep the wounds")
    yield "the end"
    r.tap("Apply to the sheets").tap("Let the minutes run")
    r.fill("Development Points", 4).tap("Award DP")
