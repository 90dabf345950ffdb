"""A player's own dice, and the players' screen."""


def tour(r):
    r.go("sheets").tap("Add three samples").unfold("of the other game")
    r.tap("Add the master and student").go("fighter/5").fill("Player", "Cy").tap("Save")
    link = r.go("players").app.locator("[data-link]").first.input_value()
    r.go(link.strip().partition("#/")[2]).tap("This is me")
    r.app.locator(".any-dice input").fill("12")
    r.press(r.app.locator(".any-dice .primary"))
    yield "a player's own roll"
    r.go("melee/new").tap("Begin the melee").press(r.app.locator("#next-step")).go("table")
    yield "the players' screen"
