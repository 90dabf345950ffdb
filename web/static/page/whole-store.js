// All that the store holds, as Python takes it. Megabytes cross far quicker as bytes than inside JSON.

/** Calls `then` with the `keys`, their texts end to end as `bytes` of UTF-8, and where each `ends`. */
export function readWholeStore(records, then) {
  const keys = records.getAllKeys();
  records.getAll().onsuccess = ({ target: { result } }) => {
    const texts = result.map(String);
    // Room for the worst case costs nothing until it is written to.
    const room = new Uint8Array(3 * texts.reduce((sum, text) => sum + text.length, 0));
    const encoder = new TextEncoder();
    let end = 0;
    const ends = texts.map((text) => (end += encoder.encodeInto(text, room.subarray(end, end + 3 * text.length)).written));
    then({ keys: keys.result.map(String), ends, bytes: room.subarray(0, end) });
  };
}
