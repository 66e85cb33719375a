// Fits a list to its box: in the largest type that shows all of it, or else on several pages.

/** Sizes of type, as multiples of the projector's. The smallest is still read from far away. */
const [LARGEST, SMALLEST] = [2, 0.85];
/** In em. */
const [ACROSS, DOWN] = [1.2, 0.15];
/** Text does not scale exactly. */
const SLACK = 1.02;

/** @param {Element[]} elements @param {"width" | "height"} side */
const most = (elements, side) =>
  Math.max(0, ...elements.map((it) => it.getBoundingClientRect()[side]));

/** Lines up the parts of all rows, and measures the largest item in em. @param {HTMLElement} list */
function measure(list) {
  const items = /** @type {HTMLElement[]} */ ([...list.children]);
  for (const item of items) item.hidden = false;
  list.style.cssText = "";
  list.classList.add("natural");
  const em = parseFloat(getComputedStyle(list).fontSize);
  const rows = [...list.querySelectorAll(".row, .bar")];
  const widths = [...(rows[0]?.children ?? [])].map((_part, index) => {
    const parts = rows.flatMap((row) => row.children[index] ?? []);
    return (SLACK * most(parts, "width")) / em;
  });
  for (const [index, width] of widths.entries())
    list.style.setProperty(`--w${index}`, `${width}em`);
  const [width, height] = [most(items, "width"), most(items, "height")];
  list.classList.remove("natural");
  return { items, em, width: (SLACK * width) / em, height: (SLACK * height) / em };
}

/** @param {HTMLElement} list @returns {(() => void)[]} For each page, what shows it. */
export function paginate(list) {
  const { items, em, width, height } = measure(list);
  const [wide, high] = [list.clientWidth / em, list.clientHeight / em];
  /** @param {number} scale */
  const room = (scale) => ({
    columns: Math.max(1, Math.floor((wide / scale + ACROSS) / (width + ACROSS))),
    rows: Math.max(1, Math.floor((high / scale + DOWN) / (height + DOWN))),
  });
  /** @param {number} scale */
  const pagesAt = (scale) => Math.ceil(items.length / room(scale).columns / room(scale).rows);
  let scale = Math.min(LARGEST, wide / width, high / height);
  const smallest = Math.min(SMALLEST, scale);
  const pages = pagesAt(smallest);
  while (pagesAt(scale) > pages) scale = Math.max(smallest, scale - 0.02);
  const each = Math.ceil(items.length / pages);
  const columns = Math.ceil(each / room(scale).rows);
  Object.assign(list.style, {
    fontSize: `${scale}em`,
    gap: `${DOWN}em ${ACROSS}em`,
    gridTemplate: `repeat(${Math.ceil(each / columns)}, var(--row, max-content)) / repeat(${columns}, minmax(0, 1fr))`,
  });
  return Array.from({ length: pages }, (_page, page) => () => {
    for (const [index, item] of items.entries()) item.hidden = Math.floor(index / each) !== page;
  });
}
