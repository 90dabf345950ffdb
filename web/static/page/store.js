// The autosave: texts by key in IndexedDB.
//
// Every tap is answered inside one transaction. Browsers run those one after another, across tabs
// too, so each tap sees all earlier ones and none can overwrite another. A tab that is put to sleep
// inside one holds up the rest, so nothing else is done there, and no tab waits long.
import { dropReadyAssets } from "../loader/ready-assets.js";
import { dropSnapshot } from "../loader/snapshot-store.js";
import { Database } from "./database.js";
import { keysSince, nextStamp, readStamp, STAMP, standIn } from "./stamps.js";
import { readWholeStore } from "./whole-store.js";

const PATIENCE = 3500;
// Another tab's writes are followed once they pause, so that this tab does not slow that one.
const LULL = 150;
const NEED_NO_NEWS = ["page.work", "page.carry"];

/** A campaign's id, or the whole of a key that belongs to none. */
const owner = (key) => key.split("/")[0];

export class Store {
  /** "working", "full", "blocked", or "waiting" for its turn. */
  health = "working";
  #database = new Database("salle");
  #stamp = null; // of the last write that this tab knows of
  #early = null; // the whole store and its stamp, until the first turn
  #unsaved = new Map();
  #overdue = false;
  #retried = false;
  #persistent = false;
  #asked = false;
  #tabs = null;
  #changed;

  /**
   * `changed` asks for another turn, as when another tab has written. An embed has no store.
   * While `eager()`, writes are followed at once, even out of sight: a covered window may be shared.
   */
  constructor(absent, changed, eager) {
    if (absent) return;
    this.#changed = changed;
    this.#readEarly().catch(() => this.#database.close());
    this.#tabs = new BroadcastChannel("salle");
    let lull = 0;
    const follow = () => document.hidden || changed();
    this.#tabs.onmessage = () => {
      clearTimeout(lull);
      if (eager()) changed();
      else lull = setTimeout(follow, LULL);
    };
    document.addEventListener("visibilitychange", follow);
    navigator.storage?.persisted?.().then((is) => (this.#persistent = is), () => {});
  }

  /** While Python starts, as a long campaign takes a while to read. */
  #readEarly() {
    return this.#database.transact("readonly", (records) =>
      readStamp(records, (stamp) => readWholeStore(records, (whole) => (this.#early = { stamp, whole }))),
    );
  }

  /** Whether the page may be left: all is saved, or the player accepts the loss. */
  mayClose() {
    const question = "Some of your play is not saved, and will be lost. To keep it, cancel and download a backup.";
    return !this.#tabs || !this.#unsaved.size || confirm(question);
  }

  /** Run `work(news)` exactly once, and save the writes that it returns, now or at a later turn. */
  async exclusively(work, action) {
    const turn = {
      done: false,
      wrote: false,
      run: (news) => {
        if (turn.done) return;
        turn.done = true;
        const writes = Object.entries(work({ ...news, storage: this.health, persistent: this.#persistent }));
        for (const [key, text] of writes) this.#unsaved.set(key, text);
        turn.wrote = writes.length > 0;
      },
    };
    if (!this.#tabs || this.#overdue) return turn.run({});
    const following = action === "page.follow" && !this.#unsaved.size;
    if (NEED_NO_NEWS.includes(action)) turn.run({});
    else await this.#attempt(turn, following);
    // Neither of those runs inside a transaction.
    if (turn.wrote && (following || NEED_NO_NEWS.includes(action))) this.#changed();
  }

  async #attempt(turn, following) {
    try {
      const finished = await this.#patiently((wait) => this.#transact(turn, following, wait));
      if (finished) this.health = "working";
      else this.health = this.#database.isOpen ? "waiting" : "blocked";
      this.#retried = false;
    } catch (error) {
      const full = error?.name === "QuotaExceededError";
      if (!full) this.#database.close();
      if (await this.#worthRetrying(full)) return turn.done ? this.#changed() : this.#attempt(turn, following);
      this.health = full ? "full" : "blocked";
    }
    turn.run({});
  }

  /** A dead connection is opened again, once. A full store is given what room can be made. */
  async #worthRetrying(full) {
    if (full) return this.#makeRoom();
    const first = !this.#retried && this.health !== "blocked";
    this.#retried = true;
    return first;
  }

  async #makeRoom() {
    let made = await this.#deleteCampaigns();
    if (!made && this.health !== "full") made = (await dropReadyAssets()) || (await dropSnapshot());
    // Chromium counts the room afresh when next asked. If a write asks, that write is counted twice.
    if (made) await navigator.storage?.estimate?.().catch(() => {});
    return made;
  }

  /**
   * Resolves to whether `begin(wait)` finished in time; `wait(false)` stops the clock. If it did
   * not, play goes on without the store until it has.
   */
  #patiently(begin) {
    return new Promise((resolve, reject) => {
      let timer = 0;
      let late = false;
      const giveUp = () => {
        late = this.#overdue = true;
        resolve(false);
      };
      const wait = (waiting) => {
        clearTimeout(timer);
        if (waiting) timer = setTimeout(giveUp, PATIENCE);
      };
      wait(true);
      begin(wait)
        .then(() => resolve(true), reject)
        .finally(() => {
          wait(false);
          if (!late) return;
          this.#overdue = false;
          this.#changed();
        });
    });
  }

  async #transact(turn, following, wait) {
    let afterwards = () => {};
    await this.#database.transact(following ? "readonly" : "readwrite", (records, fail) =>
      readStamp(records, (stamp) => {
        // The turn has gone ahead without the store.
        if (turn.done) return;
        wait(false);
        this.#readNews(records, stamp, (news) => {
          const run = () => {
            if (news.whole) this.#unsaved.clear();
            this.#stamp = stamp;
            turn.run(news);
          };
          if (following) {
            afterwards = run;
            return;
          }
          run();
          wait(true);
          try {
            afterwards = this.#write(records);
          } catch (error) {
            fail(error);
          }
        });
      }),
    );
    afterwards();
  }

  /** What other tabs have written: only that, unless it is not known or meets unsaved work here. */
  #readNews(records, stamp, then) {
    const early = this.#early;
    this.#early = null;
    if (stamp === this.#stamp) return then({});
    const written = keysSince(this.#stamp, stamp)?.filter((key) => key.includes("/") || !this.#unsaved.has(key));
    const unsaved = new Set([...this.#unsaved.keys()].map(owner));
    const takeWhole = (whole) => then({ whole, unsaved: [...unsaved] });
    if (written?.length && !written.some((key) => unsaved.has(owner(key)))) {
      const requests = written.map((key) => records.get(key));
      requests.at(-1).onsuccess = () =>
        then({ changes: Object.fromEntries(written.map((key, at) => [key, requests[at].result ?? null])) });
    } else if (written?.length === 0) {
      then({});
    } else if (early?.stamp === stamp) {
      takeWhole(early.whole);
    } else {
      readWholeStore(records, takeWhole);
    }
  }

  /** Hand over the unsaved writes, and give what to do once they are stored. */
  #write(records) {
    const writes = [...this.#unsaved];
    if (!writes.length) return () => {};
    for (const [key, text] of writes) {
      if (text === null) records.delete(key);
      else records.put(text, key);
    }
    const stamp = nextStamp(this.#stamp, [...this.#unsaved.keys()]);
    records.put(stamp, STAMP);
    records.transaction.commit?.();
    return () => {
      this.#saved(writes, stamp);
      // Asked only once there is something to keep, as Firefox puts the question to the player.
      if (!this.#asked) navigator.storage?.persist?.().then((is) => (this.#persistent = is), () => {});
      this.#asked = true;
    };
  }

  /** A full store takes a transaction only if that adds nothing, not even a stamp. */
  async #deleteCampaigns() {
    const removals = [...this.#unsaved].filter(([, text]) => text === null);
    const ids = removals.filter(([key]) => key === `${owner(key)}/head`).map(([key]) => owner(key));
    if (!ids.length) return false;
    let known = null;
    const remove = async () => {
      await this.#database.transact("readwrite", (records) =>
        readStamp(records, (stamp) => {
          for (const id of ids) records.delete(IDBKeyRange.bound(`${id}/`, `${id}/\uffff`));
          records.delete(STAMP);
          records.count().onsuccess = ({ target }) => (known = stamp === this.#stamp ? standIn(target.result) : null);
        }),
      );
      this.#saved(removals.filter(([key]) => ids.includes(owner(key))), known);
    };
    return this.#patiently(remove).catch(() => false);
  }

  #saved(writes, stamp) {
    for (const [key, text] of writes) if (this.#unsaved.get(key) === text) this.#unsaved.delete(key);
    this.#stamp = stamp;
    this.#tabs.postMessage("written");
  }
}
