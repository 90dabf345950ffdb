"""The one module that imports PyScript: it joins the app to the page's scripts."""

import json
from itertools import pairwise
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from web.app import App
from web.core.desk import Desk


class PageCipher:
    """The post's cipher in the page, from `page/cipher.js`."""

    def lock(self, key: bytes, nonce: bytes, header: bytes, plain: bytes) -> bytes:
        return bytes.fromhex(window.salle.lock(key.hex(), nonce.hex(), header.hex(), plain.hex()))

    def unlock(self, key: bytes, nonce: bytes, header: bytes, box: bytes) -> bytes | None:
        plain = window.salle.unlock(key.hex(), nonce.hex(), header.hex(), box.hex())
        return None if plain is False else bytes.fromhex(plain)


def _records(keys: list[str], ends: list[int], texts: bytes) -> dict[str, str]:
    """As `page/whole-store.js` packs them."""
    spans = zip(keys, pairwise([0, *ends]), strict=True)
    return {key: texts[start:end].decode() for key, (start, end) in spans}


async def start() -> App:
    """Answer the taps made so far, then every later one."""
    app = App(Desk(cipher=PageCipher()))

    # Only text goes back to the scripts, so there are no proxies to leak.
    def answer(text: str, store: Any) -> str:
        message = json.loads(text)
        if store is not None:
            message["records"] = _records(message["keys"], message["ends"], store.to_bytes())
        return json.dumps(vars(app.receive(message)))

    await window.salle.connect(create_proxy(answer))
    document.documentElement.setAttribute("data-ready", "")
    return app
