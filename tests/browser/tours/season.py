"""The first month of a season."""


def tour(r):
    r.follow("Play a season").fill("Your name", "Aramis")
    yield "a new season"
    r.tap("Roll my character").tap("Train Etiquette")
    yield "his first orders"
    r.tap("Play the month")
    yield "his month and the Gazette"
