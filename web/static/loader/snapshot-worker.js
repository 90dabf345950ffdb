// The worker that makes a snapshot or reads one back. It answers null if it could not.
import { gunzip } from "./assets.js";
import { prepareStore, readSnapshot, writeSnapshot } from "./snapshot-store.js";

const jobs = {
  async make({ key, runtime, wasm, library, maxTouchPoints }) {
    // Where storage is blocked, find out before doing the work.
    await prepareStore();
    // A worker is not told this, and without it an iPad would pass for a Mac.
    navigator.maxTouchPoints = maxTouchPoints;
    const { takeSnapshot } = await import(URL.createObjectURL(runtime));
    const memory = (await takeSnapshot({ wasm, library })).buffer;
    const packed = new Response(new Blob([memory]).stream().pipeThrough(new CompressionStream("gzip")));
    // Not as a Blob, which WebKit will not store in a private window.
    await writeSnapshot(key, await packed.arrayBuffer());
    postMessage(memory, [memory]);
  },

  async read({ key }) {
    const packed = await readSnapshot(key);
    if (!packed) return postMessage(null);
    const memory = await gunzip(new Response(packed).body);
    postMessage(memory, [memory]);
  },
};

function giveUp(reason) {
  console.debug("Doing without a snapshot.", reason);
  postMessage(null);
}

onmessage = ({ data }) => jobs[data.job](data).catch(giveUp);
onmessageerror = giveUp;
