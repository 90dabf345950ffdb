"""Documents for the writers to be tried on."""

from web.exchange.markup.document import Document, Section, Table

ADDRESS = "https://example.org/salle/?a=1&copy=2#/sheets/eJx_-9__TOC__--z"

AWKWARD = (
    *r"""
    | || !! ^ ::: |- |} {| \ \\ \| a\ [/table] [/code] [/td] [b]x[/b] [x=" [roll:2d6] [character:1]
    {{x}} {{{1}}} {table-of-contents} -{x}- %% %%x%% 50% 99.9%% %|% </nowiki> %</nowiki>**x**
    <nowiki> <script>alert(1)</script> <!-- <br> <a@b.cc> &amp; &#65; & @everyone @here <@1> ``` `x`
    ~~~~ ~~x~~ ~~NOTOC~~ __TOC__ __x__ _x_ a_b ''x'' '''x''' **x** *x* //x// ((x)) [[x]] ![x](y)
    [x](y) [x]:y http://x.y www.x.yz/a x.yz/abc mailto:a@b.cc :-) ;-) 8-) =) m( ^_^ :?: :smile: LOL
    FIXME -- --- ---- -> <= (c) (tm) 640x480 * # ## = == ==x== ; : > >>> - + 1. 1) :- -: $x$ ^id
    #REDIRECT /*x*/ a::b ||x|| -7 −7 +7 0 ... "x" d'Artagnan HTML
    Атос 達爾大尼央 دارتانيان 🤺 👩‍👩‍👧
    """.split(),  # noqa: SIM905
    *("  two", "    four", "\ttab", "  * item", "- item", "1. item", "# one", "-# small", "x #"),
    *("== x ==", "* * *", "ISBN 0123456789", "RFC 1", "a \\\\ b", "Zoë e\u0301", "oui ! 5 %", ""),
)


def everywhere(names, title="Names"):
    """Each name as a heading, on each line of a paragraph, and in every kind of cell."""
    sections = tuple(
        Section(
            name,
            (name, f"{name} and {name}\n{name} again\nlast {name}"),
            Table((name, "Health", name), ((name, "-7", name), ("", name, ""), ("b", "", "5%"))),
        )
        for name in names
    )
    return Document(title, sections, ADDRESS)


def matrix():
    def target(skill, opposition):
        value = 11 + opposition - skill
        return "A" if value < 3 else "X" if value > 18 else str(value)

    scores = range(2, 22)
    rows = tuple((str(a), *(target(a, b) for b in scores)) for a in scores)
    table = Table(("Skill", *map(str, scores)), rows)
    return Document("The matrix", (Section(table=table),), ADDRESS)


def note(*paragraphs, link=""):
    return Document("Note", (Section(paragraphs=paragraphs),), link)


def tabled(header, *rows):
    return Document("Roster", (Section("Fencers", table=Table(header, rows)),))
