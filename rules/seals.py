"""Secrets, their seals, and the words that stand for a month's seal (house)."""

import os
from hashlib import sha256

SECRET_BYTES = 16
SEAL_BYTES = 32
WORD_COUNT = 6

# One word for each value of a byte. Words already read out rest on this list, so it never changes.
_WORDS = """
    abbey acorn almond amber anchor anvil apple apron archer arrow attic autumn badger ballad
    banner barley barrel basket beacon beaver bellows bishop blanket bonnet border bottle bramble
    brandy bridge bridle bronze bucket bugle butter cabin camel candle cannon canvas captain
    carpet castle cedar cellar chapel cherry chimney cider circle cloak clover cobbler comet
    compass copper coral cottage cradle cricket crown crystal curtain cushion dagger daisy desert
    diamond doctor dolphin donkey dragon drum duchess eagle echo elbow emerald engine fable falcon
    feather fennel ferry fiddle finger flask flute forest fountain fox frigate frost galley garden
    garlic gate giant ginger glove goblet goose granite grape griffin guitar hammer harvest hawk
    hazel helmet herald hermit heron honey horizon hound hunter inkwell island ivory jacket
    jasmine jester journey juniper kennel kettle kingdom kitchen ladder lagoon lantern lark laurel
    leather lemon leopard letter lily linen lion lobster locket magpie mallet maple marble market
    mask meadow melon mirror mitten monk moon mule music mustard napkin needle nephew nutmeg oak
    ocean olive onion orange orchard otter oven owl oyster paddle palace paper parrot peacock
    pearl pepper pewter pigeon pilgrim pillow pirate pistol plum pocket poet poppy powder prince
    pumpkin puzzle quarry queen quill rabbit raisin rapier raven ribbon river robin rooster rose
    ruby saddle saffron sailor salmon satin scarlet shadow shepherd shield silver soldier sparrow
    spider spur stable statue sugar summer swan table tavern temple thimble thistle thunder tiger
    timber torch tower trumpet tulip tunnel turnip uncle unicorn valley velvet village vinegar
    violet voyage wagon walnut weasel whistle willow window winter wizard wolf
"""


def new_secret() -> bytes:
    """A secret is 16 bytes from the system's generator."""
    return os.urandom(SECRET_BYTES)


def seal_of(secret: bytes) -> bytes:
    """A secret's seal is its SHA-256. It binds its maker to the secret without showing it."""
    return sha256(secret).digest()


def words_for(message: bytes) -> str:
    """Six words that stand for a message: one for each of the first bytes of its SHA-256."""
    words = _WORDS.split()
    return " ".join(words[byte] for byte in sha256(message).digest()[:WORD_COUNT])
