"""The screens that no one game owns."""


def tour(r):
    yield "welcome"
    r.tap("Open the sample campaign")
    yield "the sample's roster"
    r.tab("Matrix")
    yield "what is waiting"
    r.go("more")
    yield "more"
    r.go("sheets").tap("Go to my own campaign")
    yield "empty roster"
    r.tap("Add three samples").unfold("of the other game").tap("Add the master and student")
    yield "roster of both games"
    r.follow("Jean").tap("Change the arms").tap("Duplicate").tap("Delete").tap("Undo this")
    r.go("sheets/1").tap("Share")
    yield "link"
    link = r.app.input_value("#copy-link")
    r.tap("QR code")
    yield "QR code"
    r.tap("Close").tick("Copy as")
    yield "copy as"
    r.tick("Embed")
    yield "embed"
    r.go("matrix").tap("Roll").tab("Log")
    yield "log"
    r.tab("Rules").tick("Hide the odds")
    yield "the rules' contents"
    r.follow("Pistols").tick("In turn")
    yield "a topic"
    r.follow("All topics").follow("Change the options")
    yield "every option"
    r.tap("Reset every option").tab("Rules").follow("Third-party notices")
    yield "notices"
    r.follow("Saves and backups").tap("Download a backup")
    yield "saves"
    r.fill("Or paste", "Name,Athletics,Reaction,Health dice\nBrenna,4,3,3").tap("Preview")
    yield "a roster's preview"
    r.tap("Add").go("sheets/1").tap("Change the arms").go(link.partition("#/")[2])
    yield "a link's preview"
    r.unfold("Other choices").tap("Use the link’s values")
