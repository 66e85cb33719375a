// Python's memory just after our imports, kept so that later visits need not start it again.
// That is sound because it holds no game, setting or entropy: those all arrive as messages.
// It is Pyodide's private API, so any failure here falls back to an ordinary start.

const CACHE = `minesweeper snapshot ${new URL("..", import.meta.url)}`;
/** In this build's own folder, so no other build can load it. */
const ADDRESS = new URL("snapshot", import.meta.url).href;
/** Games and records have first claim on the browser's storage. */
const SPARE_BYTES = 500e6;

/** @param {ArrayBuffer} bytes */
function checksum(bytes) {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  let sum = bytes.byteLength;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return `${sum}`;
}

export async function readSnapshot() {
  try {
    const kept = await caches.match(ADDRESS, { cacheName: CACHE });
    const bytes = await kept?.arrayBuffer();
    return bytes && checksum(bytes) === kept?.headers.get("checksum") ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => Promise<any>} start Starts Python, ready to be copied. */
export async function keepSnapshot(start) {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < SPARE_BYTES || (await readSnapshot())) return;
  const { buffer } = (await start()).makeMemorySnapshot();
  const cache = await caches.open(CACHE);
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(ADDRESS, new Response(buffer, { headers: { checksum: checksum(buffer) } }));
}
