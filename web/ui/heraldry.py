"""A coat of arms from a short code, on a shield 40 wide and 48 high.

Codes are stored, so the order and length of these tables must never change.
"""

from typing import NamedTuple
from zlib import crc32


class Tincture(NamedTuple):
    name: str
    paint: str


class Charge(NamedTuple):
    """An emblem, drawn within 12 of the origin."""

    name: str
    plural: str
    path: str


class Place(NamedTuple):
    """Where a charge stands, and whether that is on the ordinary and not on the field."""

    x: float
    y: float
    scale: float
    on_ordinary: bool = False


class ShieldLayout(NamedTuple):
    """`path` is the ordinary: the band or part of the shield that is not the field."""

    blazon: str
    path: str
    places: tuple[Place, ...]


class Arms(NamedTuple):
    layout: ShieldLayout
    charge: Charge
    field: Tincture
    ordinary: Tincture
    bordure: bool

    def tincture_at(self, place: Place) -> Tincture:
        """The rule of tincture: metal lies only on colour, and colour only on metal."""
        return self.field if place.on_ordinary else self.ordinary

    @property
    def blazon(self) -> str:
        words = self.layout.blazon.format(
            field=self.field.name,
            other=self.ordinary.name,
            one=self.charge.name,
            many=self.charge.plural,
        )
        bordure = f", a bordure {self.ordinary.name}" if self.bordure else ""
        return (words + bordure).capitalize()


METALS = Tincture("or", "#e6bd4e"), Tincture("argent", "#f5f0e1")
COLOURS = (
    Tincture("gules", "#a3212a"),
    Tincture("azure", "#27508f"),
    Tincture("vert", "#256b45"),
    Tincture("sable", "#27211e"),
    Tincture("purpure", "#682f72"),
)

CHARGES = (
    Charge("a mullet", "mullets", "M0-12 3-3h9l-7 5 3 9-8-6-8 6 3-9-7-5h9z"),
    Charge("a crescent", "crescents", "M-5-10a11 11 0 1 0 10 0A8 8 0 1 1-5-10z"),
    Charge("a roundel", "roundels", "M0-10a10 10 0 1 0 .1 0z"),
    Charge("an annulet", "annulets", "M0-11a11 11 0 1 0 .1 0zM0-6a6 6 0 1 1-.1 0z"),
    Charge("a lozenge", "lozenges", "M0-12 9 0 0 12-9 0z"),
    Charge("a heart", "hearts", "M0 11C-20-3-7-17 0-5 7-17 20-3 0 11z"),
    Charge("a cross formy", "crosses formy", "M-6-11H6L2-2l9-4V6L2 2l4 9H-6l4-9-9 4V-6l9 4z"),
    Charge(
        "a tower",
        "towers",
        "M-9-11h4v3h3v-3h4v3h3v-3h4v6L6-3l2 14H3V6a3 3 0 0 0-6 0v5h-5l2-14-3-2z",
    ),
    Charge(
        "a fleur-de-lis",
        "fleurs-de-lis",
        "M0-13C6-7 3-3 2 1c3-9 14-6 9 3 0-4-5-4-6-1v2H3l3 5-4-2-2 5-2-5-4 2 3-5h-2V3"
        "c-1-3-6-3-6 1-5-9 6-12 9-3-1-4-4-8 2-14z",
    ),
    Charge("a sword", "swords", "M0-14l2.5 4V4H8v3H2v4l1 3h-6l1-3V7h-6V4h5.5v-14z"),
    Charge(
        "a key",
        "keys",
        "M-2-13H8v3H5v2h3v3H2v6a6 6 0 1 1-4 0zM0 4a2.5 2.5 0 1 0 .1 0z",
    ),
    Charge("a crown", "crowns", "M-12-7l7 6 5-9 5 9 7-6L9 9H-9z"),
    Charge(
        "a trefoil",
        "trefoils",
        "M-3-3a5 5 0 1 1 6 0 5 5 0 1 1-2 6l2 9h-6l2-9a5 5 0 1 1-2-6z",
    ),
    Charge("a goutte", "gouttes", "M0-13C2-6 8-2 8 4A8 8 0 0 1-8 4C-8-2-2-6 0-13z"),
)

_CHIEF = "M0 0h40v15H0z"
_ABOVE = Place(11, 11, 0.44), Place(29, 11, 0.44)
LAYOUTS = (
    ShieldLayout("{field}, {one} {other}", "", (Place(20, 21, 1),)),
    ShieldLayout("{field}, three {many} {other}", "", (*_ABOVE, Place(20, 29, 0.5))),
    ShieldLayout("{field}, {one} and a chief {other}", _CHIEF, (Place(20, 28, 0.7),)),
    ShieldLayout(
        "{field}, on a chief {other} three {many} {field}",
        _CHIEF,
        tuple(Place(x, 8, 0.36, on_ordinary=True) for x in (9.5, 20, 30.5)),
    ),
    ShieldLayout(
        "{field}, a fess between three {many} {other}",
        "M0 19h40v8H0z",
        (*_ABOVE, Place(20, 35, 0.42)),
    ),
    ShieldLayout(
        "{field}, a chevron between three {many} {other}",
        "M0 33 20 15l20 18v10L20 25 0 43z",
        (*_ABOVE, Place(20, 36, 0.34)),
    ),
    ShieldLayout(
        "{field}, a bend between two {many} {other}",
        "M0 0h6l34 37v11L0 6z",
        (Place(29, 12, 0.48), Place(12, 29, 0.4)),
    ),
    ShieldLayout(
        "{field}, on a pale {other} two {many} {field}",
        "M12 0h16v48H12z",
        (Place(20, 13, 0.5, on_ordinary=True), Place(20, 30, 0.5, on_ordinary=True)),
    ),
    ShieldLayout(
        "per pale {field} and {other}, two {many} counterchanged",
        "M20 0h20v48H20z",
        (Place(11.5, 19, 0.55), Place(28.5, 19, 0.55, on_ordinary=True)),
    ),
    ShieldLayout(
        "per fess {field} and {other}, two {many} counterchanged",
        "M0 22h40v26H0z",
        (Place(20, 12.5, 0.6), Place(20, 32, 0.6, on_ordinary=True)),
    ),
    ShieldLayout(
        "quarterly {field} and {other}, in chief two {many} counterchanged",
        "M20 0h20v21H0v27h20z",
        (Place(11, 12, 0.5), Place(29, 12, 0.5, on_ordinary=True)),
    ),
    ShieldLayout(
        "{field}, a cross and in chief two {many} {other}",
        "M16.5 0h7v19H40v7H23.5v22h-7V26H0v-7h16.5z",
        (Place(9.5, 11, 0.4), Place(30.5, 11, 0.4)),
    ),
    ShieldLayout(
        "{field}, a saltire and in chief {one} {other}",
        "M0 2l40 38v9L0 11zM40 2v9L0 49v-9z",
        (Place(20, 10, 0.46),),
    ),
    ShieldLayout(
        "{field}, on a pile {other} {one} {field}",
        "M4 0h32L20 43z",
        (Place(20, 12, 0.58, on_ordinary=True),),
    ),
    ShieldLayout(
        "{field}, {one} between flaunches {other}",
        "M0 0q21 21 0 44zM40 0q-21 21 0 44z",
        (Place(20, 21, 0.64),),
    ),
    ShieldLayout(
        "{field}, {one} and a base wavy {other}",
        "M0 31q5-4 10 0t10 0 10 0 10 0v17H0z",
        (Place(20, 16, 0.72),),
    ),
)
DESIGNS = len(LAYOUTS) * len(CHARGES) * 4


def arms(code: str) -> Arms:
    """The tinctures follow from the shapes, so that no two arms differ by colour alone."""
    design = crc32(code.encode(errors="replace")) % DESIGNS
    rest, layout = divmod(design, len(LAYOUTS))
    variant, charge = divmod(rest, len(CHARGES))
    bordure, dark_field = divmod(variant, 2)
    mixed = crc32(design.to_bytes(2))
    metal, colour = METALS[mixed % 2], COLOURS[mixed // 2 % len(COLOURS)]
    field, ordinary = (colour, metal) if dark_field else (metal, colour)
    return Arms(LAYOUTS[layout], CHARGES[charge], field, ordinary, bool(bordure))
