// The connection to IndexedDB, which is lost when site data is cleared or a phone sleeps.
const RECORDS = "records";

export class Database {
  isOpen = false;
  #connection = null;
  #name;

  constructor(name) {
    this.#name = name;
  }

  connect() {
    const connection = (this.#connection ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => this.#connection === connection && this.close();
        this.isOpen = true;
        resolve(database);
      };
    }));
    return connection;
  }

  /** The next transaction opens a new connection. */
  close() {
    this.#connection?.then((database) => database.close(), () => {});
    this.#connection = null;
    this.isOpen = false;
  }

  /** Run `begin(records, fail)` in a transaction, and resolve once that is complete. */
  async transact(mode, begin) {
    const database = await this.connect();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(RECORDS, mode);
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      begin(transaction.objectStore(RECORDS), (error) => {
        reject(error);
        transaction.abort();
      });
    });
  }
}
