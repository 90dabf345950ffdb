"""A Repartee, the duel that it gives cause for, its replay, and a duel with real dice."""


def tour(referee):
    r = referee
    r.go("sheets").tap("Add three samples").go("duel").tick("Repartee").tap("Begin the duel")
    r.unfold("Use real dice").fill("Real dice, Jean", 2).fill("Real dice, Bernadette", 9)
    r.tap("First pass").fill("Real dice, Jean", 2).fill("Real dice, Bernadette", 66)
    r.tap("Next pass")
    yield "a Repartee that gives cause"
    r.tap("Apply, and offer the duel").unfold("More odds").unfold("Referee’s modifiers")
    yield "the terms of the offered duel"
    r.tap("Begin the duel").fill("Real dice, Jean", 34).fill("Real dice, Bernadette", 2)
    r.tap("First pass")
    yield "a duel under way"
    r.follow("New duel")
    yield "terms for men who are still in a duel"
    r.follow("Go to it")
    r.tap("Bernadette yields").tap("Apply to the sheets").follow("New duel")
    r.choose("First side", "A stranger…").fill("Name", "Marie-Madeleine de La Tour d’Auvergne")
    r.tick("There is cause")
    yield "a stranger’s terms"
    r.tap("Begin the duel").tap("We always use real dice")
    r.fill("Real dice, Marie", 2).fill("Real dice, Bernadette", 2).tap("First pass")
    yield "a table with real dice"
    r.tap("Run to the end").tap("Discard as practice")
    yield "the ending"
    r.tap("Replay").tap("First pass")
    yield "a replay"
