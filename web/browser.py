"""The one module that imports PyScript: it joins the app to the page's scripts."""

import json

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


async def start() -> App:
    """Answer the taps made so far, then every later one."""
    app = App(Desk(cipher=PageCipher()))

    # Only text crosses between the languages, so there are no proxies to leak.
    def answer(message: str) -> str:
        return json.dumps(vars(app.receive(json.loads(message))))

    await window.salle.connect(create_proxy(answer))
    document.documentElement.setAttribute("data-ready", "")
    return app
