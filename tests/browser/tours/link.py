"""Invitations, a player's own page, and a friendly duel from both ends."""

from dataclasses import replace

from rules.dishonor.challenge import Answer
from rules.dishonor.challenge_codes import code_of, read
from rules.dishonor.duel import Duellist

RIVAL = Duellist("Marie-Madeleine de La Tour d’Auvergne", 12, 120, 120, 60, 10, 5, id="rival")


def sent(r):
    return r.app.locator("[data-link]").first.input_value().strip().partition("#/")[2]


def tour(r):
    r.go("sheets").tap("Add three samples").go("character/1").fill("Player", "Ann").tap("Save")
    r.go("players")
    yield "invitations"
    r.go(sent(r))
    yield "an invitation"
    r.tap("This is me").tap("Marksmanship").go("newcomer").fill("Name", "Gaston")
    yield "a newcomer"
    r.tap("Roll").follow("Jean").tap("Challenge by link")
    yield "the terms of a challenge"
    challenge = read(sent(r.tap("Challenge by link")).partition("/")[2])
    yield "a challenge to send"
    r.go(f"challenge/{code_of(Answer(challenge, RIVAL, bytes(16)))}")
    yield "an answer to fight"
    r.tap("Fight the duel")
    yield "a result"
    r.tap("Apply to the sheets")
    r.go(f"challenge/{code_of(replace(challenge, challenger=RIVAL, seal=bytes(32)))}")
    r.choose("Your character", "Gaston")
    yield "a challenge to answer"
    r.tap("Accept the challenge")
    yield "an answer to send"
    r.go(f"challenge/{code_of(Answer(challenge, RIVAL))}")
    yield "a second answer"
    r.go("character/2").fill("Player", "Bea").tap("Save")
    r.go("duel/new").tap("Begin the duel").tap("Run to the end").tap("Share")
    r.go(sent(r)).tap("Apply to the sheets")
    r.go("me").unfold("In this browser")
    yield "my page"
