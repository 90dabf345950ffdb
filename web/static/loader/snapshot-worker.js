// The worker that makes a snapshot or reads one back. It answers null if it could not.
import { prepareStore, readSnapshot, writeSnapshot } from "./snapshot-store.js";

/** Into one buffer, of the size that ends the gzip, as joining its pieces would take a third longer. */
async function gunzip(packed) {
  const memory = new Uint8Array(new DataView(packed).getUint32(packed.byteLength - 4, true));
  let filled = 0;
  const write = (piece) => {
    memory.set(piece, filled);
    filled += piece.length;
  };
  await new Response(packed).body.pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write }));
  return memory.buffer;
}

const jobs = {
  async make({ key, runtime, wasm, library, maxTouchPoints }) {
    // Where storage is blocked, find out before doing the work.
    await prepareStore();
    // A worker is not told this, and without it an iPad would pass for a Mac.
    navigator.maxTouchPoints = maxTouchPoints;
    const { takeSnapshot } = await import(URL.createObjectURL(runtime));
    const memory = new Blob([await takeSnapshot({ wasm, library })]).stream();
    const packed = new Response(memory.pipeThrough(new CompressionStream("gzip")));
    // Not as a Blob, which WebKit will not store in a private window.
    await writeSnapshot(key, await packed.arrayBuffer());
    postMessage(true);
  },

  async read({ key }) {
    const packed = await readSnapshot(key);
    if (!packed) return postMessage(null);
    const memory = await gunzip(packed);
    postMessage(memory, [memory]);
  },
};

function giveUp(reason) {
  console.debug("Doing without a snapshot.", reason);
  postMessage(null);
}

onmessage = ({ data }) => jobs[data.job](data).catch(giveUp);
onmessageerror = giveUp;
