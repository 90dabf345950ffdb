"""The post in the built page: its cipher, and an invitation's key in the address."""

import random

from tests.browser.referee import Referee
from tests.web.months import ARMAND, awaiting_orders, paste, referee_of
from tests.web.players import edit, link_for, links_in, route_of, thread_of
from tests.web.test_cipher import VECTOR
from web.site.sodium import SodiumCipher


def test_the_pages_cipher_agrees_with_the_published_vector_and_with_libsodium(warm):
    page, pick, sodium = warm().page, random.Random(1), SodiumCipher()

    def call(name, *parts):
        return page.evaluate(f"(parts) => salle.{name}(...parts)", [each.hex() for each in parts])

    *given, plain, box = VECTOR
    assert call("lock", *given, plain) == box.hex()
    for size in (0, 1, 63, 64, 65, 384, 5000):
        *given, plain = (pick.randbytes(n) for n in (32, 24, size % 70, size))
        box = sodium.lock(*given, plain)
        assert (call("lock", *given, plain), call("unlock", *given, box)) == (
            box.hex(),
            plain.hex(),
        )
        assert call("unlock", *given, box[:-1] + bytes([box[-1] ^ 1])) is False


def test_a_page_and_cpython_play_by_post_and_the_key_leaves_the_address(warm):
    referee = referee_of(awaiting_orders())
    ada = Referee(visit := warm()).go(route_of(link_for(referee, ARMAND))).tap("This is me")
    assert "invite" not in visit.page.url
    visit.page.go_back()
    assert "invite" not in visit.page.url
    ada.go("me").follow("Write my orders").tap("Finish my orders")
    assert "1" in paste(referee, visit.page.locator("[data-link]").input_value()).campaign.orders
    thread = thread_of(edit(referee, ARMAND, endurance=50))
    link = links_in(thread[thread.index(f"For {ARMAND}") :])[0]
    assert "→ 50" in ada.go(route_of(link)).text
