"""A month by post from both ends: clubs, a purse, an event, orders, resolving and the Gazette."""

from tests.browser.tours.link import sent


def tour(r):
    r.tap("Open the sample campaign").go("clubs").fill("Name", "The Cellar").tap("Add the club")
    yield "clubs and purses"
    r.follow("Lucien").fill("Crowns", 9).fill("Reason", "Cards").tap("Add to the purse")
    r.fill("Rank, title", "Page").tap("Add it")
    yield "a purse"
    r.go("calendar").tap("Set the date").follow("Week 1").fill("Name", "The Shoot").tick("Wager")
    yield "an event"
    r.tap("Announce it").unfold("of your own")
    r.follow("Old Barnabé").choose("Week 1", "Rest").tap("Save the orders")
    r.go("players").go(sent(r)).tap("This is me").follow("Write my orders")
    r.choose("Week 1", "Something else…").fill("In your own words", "Bribe the porter")
    r.choose("Challenge", "Lucien Delorme")
    yield "a player's orders"
    link = sent(r.tap("Finish my orders"))
    r.go("month").fill("Paste the players", f"#/{link} and #/{link[:60]}zz").tap("Take the orders")
    yield "the desk"
    r.tap("Resolve the month").choose("How it is decided", "Etiquette check")
    yield "a judgement"
    r.tap("Judge").unfold("The ledgers")
    yield "the month's preview"
    r.tap("End the month").tap("Write the Gazette").follow("Edit")
    yield "editing the Gazette"
    r.fill("Add your own", "Hats are worn low.").tap("Save")
    yield "the Gazette"
    r.follow("Send the month")
    yield "sending the month"
    r.tap("Send the month")
    yield "the month's messages"
    r.go("month").tap("Repeat for all")
