"""Keeping campaigns, and taking in rosters, links and backups."""

from dataclasses import replace

from rules.dishonor.samples import samples
from tests.saves.campaigns import file_of, sized, write_roster
from web.exchange import links
from web.exchange.links import Parcel

JEAN, BERNADETTE, PHILLIPE = samples()


def paste(referee, text):
    return referee.go("campaign").fill("Or paste", text).tap("Preview")


def tour(referee):
    referee.go("campaign").fill("This campaign’s name", "Paris").tap("Rename")
    yield "saves"
    paste(referee, write_roster(samples()))
    yield "a new roster"
    referee.tap("Add 3 characters")
    changed = replace(JEAN, strength=15, social_level=4, notes="Owes the Cardinal a favour.")
    paste(referee, write_roster([changed, BERNADETTE, replace(PHILLIPE, name="Gaston")]))
    yield "a roster that updates"
    referee.tap("Update")
    referee.go("publish").fill("The site’s address", "example.org/paris").tap("Save the address")
    yield "publishing"
    referee.go("open/" + links.encode(Parcel(sheets=(replace(JEAN, etiquette=9),))))
    yield "an older link"
    referee.unfold("Other choices").tap("Use the link’s values")
    backup = file_of(sized(3, 30))
    paste(referee, backup)
    yield "a backup"
    referee.tap("Open it as another campaign")
    paste(referee, file_of(sized(3, 31)))
    yield "a later backup"
    referee.tap("Bring The regiment up to date")
    paste(referee, backup[:-300])
    yield "a backup that was cut short"
    referee.tap("Open what can be read")
    yield "what could be read"
    referee.tap("Dismiss").go("campaign").follow("A new campaign").fill("Name", "Rouen")
    referee.tap("Start it").go("campaign").unfold("Delete…")
    yield "several campaigns"
    referee.tap("Delete it for good").tap("No file? Show it to copy")
    yield "a backup to copy"
