// Start faster the next time, from a snapshot of Python's memory with everything imported.
//
// A worker makes it in a Python of its own. So it stalls no tap, and has never met a campaign.
// A worker unpacks it too, while the page is still being parsed.
import { ON_IOS } from "./device.js";

/** Memory suits only the code that filled it, and only as this browser runs that code. */
export const snapshotKey = (build) => `${build} ${ON_IOS} ${navigator.userAgent}`;

/** What a new worker answers to `message`, or null if it is refused or fails. */
async function ask(script, message) {
  const address = URL.createObjectURL(script);
  let worker;
  try {
    // Not a module worker, which Chromium refuses to a file.
    worker = new Worker(address);
    worker.postMessage(message);
    return await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = worker.onmessageerror = () => (resolve(null), true);
    });
  } catch {
    return null;
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(address);
  }
}

/** Its bytes, or null if it is missing, stale, damaged or refused. */
export const loadSnapshot = (script, key) => ask(script, { job: "read", key });

/** Its bytes once it is kept, or null. */
export const makeSnapshot = (script, makings) =>
  ask(script, { job: "make", ...makings, maxTouchPoints: navigator.maxTouchPoints });
