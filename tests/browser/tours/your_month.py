"""A player reads her month and the Gazette."""


def links(r):
    return [each.input_value().strip() for each in r.app.locator("[data-link]").all()]


def tour(r):
    invitation = links(r.tap("Open the sample campaign").go("players"))[0].partition("#/")[2]
    r.go(invitation).tap("This is me")
    r.go("month").tap("Resolve the month").tap("End the month").tap("Write the Gazette")
    thread = " ".join(links(r.go("send").tap("Send the month")))
    r.go("me").fill("Paste a link", thread).tap("Open").unfold("line by line")
    yield "her month"
    r.follow("Read the Gazette")
    yield "her Gazette"
