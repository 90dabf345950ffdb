// Unfinished forms: a record for each tab, so that none writes over another's.
//
// They have a database to themselves, so that typing never waits for the autosave or wakes a tab.
// A tab also keeps its own in sessionStorage, which is written at once and serves its reload.
// Forms with a long paste have a second record, which is written only when one of them changes.
import { Database } from "./database.js";
import { forgetShared, keepInTab, recallInTab, recallShared } from "./memory.js";
import { otherTabs, TAB } from "./tab.js";

const PATIENCE = 1000;
const database = new Database("salle-drafts");
let answering = true;
const own = { short: recallInTab("drafts"), long: "{}" };
const KEYS = { short: TAB, long: `${TAB} long` };

export const ownDrafts = () => own.short;

function write(change) {
  return database.transact("readwrite", change).then(
    () => true,
    () => (database.close(), false),
  );
}

/** Resolves to whether they were stored. The records `taken` go, as their drafts are among these. */
export async function keepDrafts(changed, taken = []) {
  Object.assign(own, changed);
  if (changed.short) keepInTab("drafts", changed.short);
  if (!changed.short && !changed.long) return true;
  return write((records) => {
    for (const key of taken) records.delete(key);
    for (const [size, text] of Object.entries(changed)) {
      if (text === "{}") records.delete(KEYS[size]);
      else records.put({ tab: KEYS[size], at: Date.now(), campaigns: JSON.parse(text) }, KEYS[size]);
    }
    // The page may be closing.
    records.transaction.commit?.();
  });
}

/** The records of every tab but these, newest first. */
async function readAllBut(tabs) {
  let requests = [];
  await database.transact("readonly", (records) => {
    records.getAllKeys().onsuccess = ({ target: { result: keys } }) => {
      requests = keys.filter((key) => !tabs.includes(key.split(" ")[0])).map((key) => records.get(key));
    };
  });
  return requests.map(({ result }) => result).sort((one, other) => other.at - one.at);
}

/** The drafts that closed tabs left, newest first. Call `taken` once Python has them. */
export async function leftDrafts(starting) {
  const open = await otherTabs();
  let all = null;
  // Where closed tabs cannot be told from open ones, only a start looks.
  if (answering && (open || starting)) {
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
    const reading = readAllBut([TAB, ...(open ?? [])]).catch(() => (database.close(), []));
    all = await Promise.race([reading, tooLate]);
    answering = all !== null;
  }
  const left = all ?? [];
  // This tab's short record from before a reload is no newer than what it has itself.
  const former = recallInTab("name");
  const texts = left.filter(({ tab }) => tab !== former).map(({ campaigns }) => JSON.stringify(campaigns));
  // Salle 1 kept one set for all tabs.
  const shared = starting && recallShared("drafts");
  return {
    texts: shared ? [...texts, shared] : texts,
    async taken() {
      keepInTab("name", TAB);
      if (!left.length && !shared) return;
      const stored = await keepDrafts(own, left.map(({ tab }) => tab));
      if (stored && shared) forgetShared("drafts");
    },
  };
}

/** A campaign is deleted, so no tab's drafts for it may stay. */
export function dropDrafts(campaign) {
  write((records) => {
    records.getAll().onsuccess = ({ target: { result: all } }) => {
      for (const record of all) {
        delete record.campaigns[campaign];
        records.put(record, record.tab);
      }
    };
  });
}
