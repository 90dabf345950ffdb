// Which tabs are open. Each holds a lock in its own name, which the browser frees when it closes.
const PREFIX = "salle-tab-";

/** New at each load, as a duplicated tab starts with a copy of all that its original kept. */
export const TAB = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

export function announceTab() {
  navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => {});
}

/** The names of the other open tabs, or null where that cannot be told, as on plain HTTP. */
export async function otherTabs() {
  const locks = await navigator.locks?.query().catch(() => null);
  return locks?.held.map(({ name }) => name).filter((name) => name.startsWith(PREFIX) && name !== TAB) ?? null;
}
