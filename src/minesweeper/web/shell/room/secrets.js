// What this browser knows that lets it into a room or a club.

/** @param {string} key @returns {Record<string, any>} */
export function recall(key) {
  try {
    return JSON.parse(`${localStorage.getItem(`minesweeper:${key}`)}`) ?? {};
  } catch {
    return {};
  }
}

/** @type {Record<string, Record<string, string>>} For this page alone, where the browser will not store them. */
const unstored = {};

/** @param {string} key */
const known = (key) => ({ ...recall(key), ...unstored[key] });

/** @param {string} key @param {Record<string, string>} secrets */
function store(key, secrets) {
  const all = { ...known(key), ...secrets };
  try {
    localStorage.setItem(`minesweeper:${key}`, JSON.stringify(all));
    delete unstored[key];
    return true;
  } catch {
    unstored[key] = all;
    return false;
  }
}

/** @param {string} address */
const keyOf = (address) => `room ${new URL(address).pathname.toUpperCase()}`;

/** @param {string} address @param {Record<string, string>} secrets @returns {boolean} Whether they will outlast the page. */
export function keep(address, { maker, ...secrets }) {
  return maker ? store("host", { maker }) : store(keyOf(address), secrets);
}

/** All that a hello carries. `browser` is how the host knows two tabs for one person. @param {string} address @returns {Record<string, any>} */
export function secretsFor(address) {
  if (!known("host").browser)
    store("host", { browser: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  const own = known(keyOf(address));
  const club = own.club ? known(keyOf(new URL(`../../clubs/${own.club}/`, address).href)) : {};
  return { ...known("host"), ...own, clubOrganiser: club.organiser, member: club.player };
}

/** Rows of `clubs` or `rooms`, a code and its two secrets, clubs first. @param {string} site The host's address. */
export function allHeld(site) {
  const start = `minesweeper:${keyOf(site)}`;
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(start))
    .sort()
    .flatMap((key) => {
      const [, folder, code] = key.slice(start.length).match(/^(CLUBS|ROOMS)\/(\w+)\/$/) ?? [];
      const { organiser = "", player = "" } = recall(key.slice("minesweeper:".length));
      return code && (organiser || player) ? [[folder.toLowerCase(), code, organiser, player]] : [];
    });
}

/**
 * Takes the secrets out of the page's link. One that would replace another is not kept but
 * returned, for the host to judge.
 * @param {string} address
 */
export function takeFromLink(address) {
  const link = new URLSearchParams(location.hash.slice(1));
  const held = known(keyOf(address));
  /** @type {Record<string, string>} */
  const offered = {};
  for (const kind of ["organiser", "player", "screen"]) {
    const secret = link.get(kind)?.match(/^[\w-]{1,64}/)?.[0];
    if (!secret) continue;
    if (kind !== "screen" && held[kind] && held[kind] !== secret) offered[kind] = secret;
    else if (!keep(address, { [kind]: secret })) continue;
    history.replaceState(null, "", location.pathname + location.search);
  }
  return offered;
}
