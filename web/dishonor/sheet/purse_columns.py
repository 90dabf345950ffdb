"""The columns of a row that hold money, a club, and ranks, titles and posts."""

from collections.abc import Collection
from dataclasses import replace

from rules.dishonor.character import Character
from rules.dishonor.purse import MAX_CROWNS, Booking, Post, Purse
from web.exchange.rosters import entries
from web.exchange.rosters.entries import ListItem
from web.exchange.rosters.row import Row

COLUMNS = {
    "Crowns": "",
    "Allowance": "",
    "Purse ledger": "",
    "Club": "",
    "Posts": "",
    "Pay of posts": "",
}


def to_cells(character: Character) -> dict[str, str | int]:
    purse, posts = character.purse, character.posts
    return {
        "Crowns": purse.crowns,
        "Allowance": purse.allowance,
        "Purse ledger": entries.write((ListItem(e.reason, e.crowns) for e in purse.ledger), True),
        "Club": character.club,
        "Posts": entries.write((ListItem(post.name, post.points) for post in posts), True),
        "Pay of posts": entries.write((ListItem(p.name, p.crowns) for p in posts), True)
        if any(post.crowns for post in posts)
        else "",
    }


def read(row: Row, sheet: Character) -> Character:
    lines = entries.read(row, "Purse ledger", "Allowance 20; Support -8")
    booked = sum(line.amount for line in lines)
    crowns = row.integer("Crowns", -MAX_CROWNS, MAX_CROWNS, booked)
    allowance = row.integer("Allowance", 0, MAX_CROWNS, 0)
    with row.blame("Purse ledger"):
        ledger = tuple(Booking(line.amount, line.name) for line in lines)
        purse = Purse(crowns - booked, allowance, ledger)
    club, posts = row.name("Club") if row.filled("Club") else "", _posts(row)
    with row.blame("Posts"):
        return replace(sheet, purse=purse, club=club, posts=posts)


def _posts(row: Row) -> tuple[Post, ...]:
    """Posts gives each one's monthly Status Points, and Pay of posts its crowns."""
    honours = entries.read(row, "Posts", "Captain of Horse 2; Poet 1")
    pay = entries.read(row, "Pay of posts", "Captain of Horse 10; Valet -2")
    posts = []
    with row.blame("Posts"):
        for honour in honours:
            paid = next((line for line in pay if line.name == honour.name), None)
            if paid:
                pay.remove(paid)
            posts.append(Post(honour.name, honour.amount, paid.amount if paid else 0))
    with row.blame("Pay of posts"):
        return (*posts, *(Post(line.name, 0, line.amount) for line in pay))


def updated(was: Character, read: Character, columns: Collection[str]) -> Character:
    """A change of Crowns is booked, so that the ledger still explains the purse."""
    purse = was.purse
    if "Purse ledger" in columns:
        purse = replace(purse, ledger=read.purse.ledger)
    if "Crowns" in columns:
        purse = purse.booked(read.purse.crowns - purse.crowns, "From a spreadsheet")
    if "Allowance" in columns:
        purse = replace(purse, allowance=read.purse.allowance)
    club = read.club if "Club" in columns else was.club
    return replace(was, purse=purse, club=club, posts=_updated_posts(was, read, columns))


def _updated_posts(was: Character, read: Character, columns: Collection[str]) -> tuple[Post, ...]:
    if "Posts" in columns and "Pay of posts" in columns:
        return read.posts
    old, new = ({post.name: post for post in each.posts} for each in (was, read))
    if "Posts" in columns:
        return tuple(replace(p, crowns=old.get(p.name, p).crowns) for p in read.posts)
    if "Pay of posts" in columns:
        kept = (replace(p, crowns=new[p.name].crowns if p.name in new else 0) for p in was.posts)
        return (*kept, *(post for post in read.posts if post.name not in old))
    return was.posts
