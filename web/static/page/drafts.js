// Unfinished forms: a record for each tab, so that none writes over another's.
//
// They have a database to themselves, so that typing never waits for the autosave or wakes a tab.
// A tab also keeps its own in sessionStorage, which is written at once and serves its reload.
import { Database } from "./database.js";
import { forgetShared, keepInTab, recallInTab, recallShared } from "./memory.js";
import { otherTabs, TAB } from "./tab.js";

const PATIENCE = 1000;
const database = new Database("salle-drafts");
let answering = true;
let own = recallInTab("drafts");

export const ownDrafts = () => own;

function write(change) {
  return database.transact("readwrite", change).then(
    () => true,
    () => (database.close(), false),
  );
}

/** Resolves to whether they were stored. The records `taken` go, as their drafts are among these. */
export function keepDrafts(text, taken = []) {
  own = text;
  keepInTab("drafts", text);
  return write((records) => {
    for (const tab of taken) records.delete(tab);
    if (text === "{}") records.delete(TAB);
    else records.put({ tab: TAB, at: Date.now(), campaigns: JSON.parse(text) }, TAB);
    // The page may be closing.
    records.transaction.commit?.();
  });
}

async function readAll() {
  let request;
  await database.transact("readonly", (records) => (request = records.getAll()));
  return request.result.sort((one, other) => other.at - one.at);
}

/** The drafts that closed tabs left, newest first. Call `taken` once Python has them. */
export async function leftDrafts(starting) {
  const open = await otherTabs();
  let all = null;
  // Where closed tabs cannot be told from open ones, only a start looks.
  if (answering && (open || starting)) {
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
    all = await Promise.race([readAll().catch(() => (database.close(), [])), tooLate]);
    answering = all !== null;
  }
  const left = (all ?? []).filter(({ tab }) => tab !== TAB && !open?.includes(tab));
  // This tab's record from before a reload is no newer than what it has itself.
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
