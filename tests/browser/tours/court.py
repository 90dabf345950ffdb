"""The matrix, a Death Before Dishonor! sheet, and each kind of contest."""


def tour(referee):
    yield from _sheets(referee)
    yield from _matrix(referee)
    yield from _contests(referee)


def _sheets(r):
    r.go("sheets").tap("Add three samples").go("character/roll")
    r.fill("Name", "Marie-Madeleine de La Tour d’Auvergne").fill("Player", "Ada")
    r.press(r.app.get_by_role("button", name="Roll", exact=True))
    yield "a new character"
    r.go("sheets/1").tap("Swordsmanship").fill("Endurance to restore", 80)
    r.fill("From what", "A fall").tap("Wound")
    r.fill("Endurance to restore", 5).tap("Heal")
    r.unfold("Gain or lose").fill("Status Points", 4).fill("Reason", "Seen at court").tap(
        "Write it"
    )
    r.unfold("Train").tap("Train").unfold("Rest").tap("Rest")
    yield "a sheet between affairs"
    r.follow("Edit").fill("Endurance now", -15).tap("Save")
    yield "a signed number in the editor"
    r.tap("Take 15 off")


def _matrix(r):
    r.go("matrix").choose("Character", "Phillipe").tap("Roll target")
    r.unfold("Modifier").tap("Raise Modifier").unfold("Expected points")
    # A laptop shows the whole matrix, and so no copy of its lit row.
    if r.app.locator(".one-row").is_visible():
        r.tap("v 14")
    yield "the matrix unfolded"


def _contests(r):
    r.go("contests").tick("Tournament").tap("Tick them all").fill("Others", "Gaston 12, Odile 9")
    r.fill("Name, if it has one", "The Queen’s Ribbon").tick("In public")
    yield "entries"
    r.tap("Begin the tournament").unfold("One at a time").tap("Roll:")
    r.unfold("Add a latecomer").fill("A name and a skill", "Hugues 20").tap("Join the first round")
    r.unfold("Withdraw an entrant").choose("Who withdraws", "Odile").tap("Withdraw")
    r.tap("Roll the round").unfold("The odds")
    yield "a tournament's second round"
    r.tap("Run to the end")
    yield "final standings"

    r.follow("New contest").tick("Steeplechase").fill("Name, if it has one", "").tap("Begin the")
    yield "a bid"
    r.tap("Simple").tap("Jump:").tap("Retire:")

    r.follow("New contest").tick("Wager").tap("Clear the ticks").fill(
        "Others", "Gaston 11, Odile 11"
    )
    r.tap("Begin the").unfold("Use real dice").fill("Real dice, Gaston", 9).tap("Roll the round")
    yield "a question about real dice"
    r.fill("Real dice, Odile", 9).tap("Roll the round")
    r.tap("Hold a shoot-off").tap("Roll the round")
    r.follow("New contest").tap("Play the worked example")
