"""Two players plan a month on one phone: Who's Who, a challenge and its answer, and late orders."""


def links(r):
    boxes = r.app.locator("[data-link]").all()
    return [each.input_value().strip().partition("#/")[2] for each in boxes]


def tour(r):
    r.tap("Open the sample campaign").go("character/11").fill("Player", "Zoe").tap("Save")
    r.go("players")
    invitations = links(r)
    r.go("send").tap("Send the month")
    thread = "\n".join(each.input_value() for each in r.app.locator("[data-link]").all())
    r.go(invitations[-1]).tap("This is me").fill("Paste a link", thread).tap("Open")
    r.follow("Write my orders").tap("Train Sword").tap("Pay court")
    yield "planning a month"
    r.follow("Who’s Who").unfold("Gaspard")
    yield "Who's Who"
    r.tap("Challenge Gaspard").choose("Terms", "Swords, to first blood").fill("Taunt", "At dawn.")
    late, challenge = links(r.tap("Finish my orders"))
    yield "orders to send"
    r.go(challenge)
    yield "a challenge to someone else"
    r.go(invitations[3]).tap("This is me").go(challenge).tick("Decline")
    yield "answering a challenge"
    r.go("month").tap("Resolve the month").tap("End the month")
    r.go("month").fill("Paste the players", f"#/{late}").tap("Take the orders")
    yield "late orders"
    r.tap("Carry to")
