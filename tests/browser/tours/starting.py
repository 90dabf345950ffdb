"""A new campaign: its players, its court and its purses."""


def tour(r):
    r.go("start").fill("Name", "Rouen").fill("Players, one on each line", "Ada: Jean\nBen")
    yield "a new campaign"
    r.tap("Start it").tap("Roll a court").go("clubs").fill("Crowns of Jean", 70)
    r.tap("Save the purses")
    yield "the purses"
    r.go("players").unfold("Add players").fill("Players, one on each line", "Cleo")
    r.tick("They roll their own").tap("Add them")
    yield "a seat with no character"
