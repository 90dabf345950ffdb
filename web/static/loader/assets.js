// Read the page's assets: gzipped, cut into parts, each part in base64 in an inert <script>.

export class DamagedFile extends Error {}

function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Gzip ends with a checksum, so this rejects if a byte has changed. */
export const gunzip = (stream) => new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

function moreOfThePage() {
  return new Promise((resolve) => {
    const wake = () => {
      observer.disconnect();
      document.removeEventListener("readystatechange", wake);
      resolve();
    };
    const observer = new MutationObserver(wake);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", wake);
  });
}

async function textOfPart(id) {
  // A part is whole once the parser has gone on to something after it.
  while (!document.getElementById(id)?.nextSibling) {
    if (document.readyState !== "loading") throw new DamagedFile("cut short");
    await moreOfThePage();
  }
  return document.getElementById(id).textContent;
}

/** Gives a function from an asset's name to its bytes. `counts` has each asset's count of parts. */
export function packedAssets(counts, onProgress) {
  const total = Object.values(counts).reduce((sum, count) => sum + Number(count), 0);
  let arrived = 0;

  return async function unpack(name) {
    const parts = [];
    while (parts.length < Number(counts[name])) {
      parts.push(await textOfPart(`asset-${name}-${parts.length}`));
      onProgress(++arrived / total);
    }
    const packed = new ReadableStream({
      pull: (stream) => (parts.length ? stream.enqueue(decode(parts.shift())) : stream.close()),
    });
    try {
      return await gunzip(packed);
    } catch (cause) {
      throw new DamagedFile("damaged", { cause });
    }
  };
}
