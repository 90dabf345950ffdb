// The post's cipher, for Python. Every argument and answer is in hexadecimal.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes } from "@noble/ciphers/utils.js";

const cipher = (...parts) => xchacha20poly1305(...parts.map(hexToBytes));

export const lock = (key, nonce, header, plain) => bytesToHex(cipher(key, nonce, header).encrypt(hexToBytes(plain)));

/** False if the key is another, or anything was changed. */
export function unlock(key, nonce, header, box) {
  try {
    return bytesToHex(cipher(key, nonce, header).decrypt(hexToBytes(box)));
  } catch {
    return false;
  }
}
