// Serves the game offline. A release is stored whole or not at all, and its files are in folders
// of their own, so a page that is open on an older one goes on undisturbed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `minesweeper release ${scope} `;
const CACHE = FAMILY + RELEASE.name;
/** Release 1.0 kept 30 MB of Python's memory there. */
const SNAPSHOT = `minesweeper snapshot ${scope}`;

/** The one file of a language that has the same address in every release. @param {string} tag */
const manifestOf = (tag) => `${scope}manifest.${tag}.webmanifest`;

/** Stores all of these, or none. @param {Record<string, string>} digests By the file's name. */
async function store(digests) {
  const fetched = Object.entries(digests).map(async ([name, integrity]) => {
    const address = name === "index.html" ? scope : scope + name;
    const kept = integrity && (await caches.match(address));
    const response =
      kept || (await fetch(address, { integrity, cache: integrity ? "default" : "reload" }));
    // A host may rewrite the entry points, so they have no digest; they must name this release.
    const fits = integrity || (await response.clone().text()).includes(RELEASE.shell);
    if (!response.ok || !fits) throw new Error(`${name} is not of this release`);
    return /** @type {const} */ ([address, response]);
  });
  const files = await Promise.all(fetched);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
}

async function install() {
  await store(Object.assign({}, RELEASE.files, ...(await languagesInUse())));
  await caches.delete(SNAPSHOT);
  await worker.skipWaiting();
}

/** This release's files of each language that an earlier one has stored. */
async function languagesInUse() {
  const inUse = [];
  for (const [tag, files] of Object.entries(RELEASE.languages))
    if (await caches.match(manifestOf(tag))) inUse.push(files);
  return inUse;
}

/** @param {string} tag */
async function keepLanguage(tag) {
  if (!Object.hasOwn(RELEASE.languages, tag)) return;
  if (!(await caches.match(manifestOf(tag), { cacheName: CACHE })))
    await store(RELEASE.languages[tag]);
}

/** Older releases go once no other page is open that could be running one. @param {string} opening */
async function tidy(opening) {
  // A page of that release that was open during the install may have made it again.
  await caches.delete(SNAPSHOT);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some((page) => page.id !== opening && page.url.startsWith(scope))) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  // They are listed oldest first, and a later one may be installing.
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
}

/** @param {FetchEvent} event @param {string} address */
async function answer(event, address) {
  const options = { ignoreVary: true };
  const kept = await caches.match(address, { ...options, cacheName: CACHE });
  return kept ?? (await caches.match(address, options)) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
  // Where it can, the browser reads the page from the cache without starting this script.
  const { pathname } = new URL(scope);
  const routes = [
    { condition: { urlPattern: { pathname, search: "" } }, source: { cacheName: CACHE } },
    { condition: { urlPattern: `${pathname}shell-*` }, source: "cache" },
  ];
  /** @type {any} */ (event).addRoutes?.(routes).catch(() => {});
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const name = address.slice(scope.length);
  const ours = name === "" || name in RELEASE.files || /^(shell-|runtime-|manifest\.)/.test(name);
  if (event.request.method !== "GET" || !address.startsWith(scope) || !ours) return;
  event.respondWith(answer(event, address).catch(() => fetch(event.request)));
});
// A page tells its shell's address once it has loaded, and then each language that it shows.
worker.addEventListener("message", (event) => {
  const { id } = /** @type {Client} */ (event.source);
  if (event.data?.language) event.waitUntil(keepLanguage(event.data.language));
  if (`${event.data}`.includes(RELEASE.shell)) event.waitUntil(tidy(id));
});
