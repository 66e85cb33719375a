// Until the element is defined the page shows its window as plain markup. This dresses that as
// page.js last saw it, and keeps any clicks for the element.
{
  const game = /** @type {HTMLElement} */ (document.querySelector("mine-sweeper"));
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (game.shadowRoot?.querySelector(selector));
  /** A paused board shows only which cells are open. @param {string[]} rows @param {string} colour */
  const drawOutline = (rows, colour) => {
    if (!rows.length) return;
    const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const [width, height] = [rows[0].length, rows.length];
    const turned = !!find(".turned");
    Object.assign(canvas, turned ? { width: height, height: width } : { width, height });
    if (turned) pen.setTransform(0, 1, 1, 0, 0, 0);
    pen.fillStyle = colour;
    for (const [y, row] of rows.entries()) {
      for (const run of row.matchAll(/0+/g)) pen.fillRect(run.index, y, run[0].length, 1);
    }
  };
  try {
    const poster = JSON.parse(`${localStorage.getItem("minesweeper:poster")}`);
    if (poster?.screen === `${innerWidth} ${innerHeight}`) {
      for (const [selector, name, value] of poster.attributes)
        find(selector).setAttribute(name, value);
      for (const [place, digit] of [...poster.digits].entries()) {
        find(".head").querySelectorAll("use")[place].setAttribute("href", digit);
      }
      find(".field").style.cssText = poster.field;
      drawOutline(poster.rows, poster.open);
      document.body.className = poster.theme;
    } else if (poster) game.shadowRoot?.replaceChildren();
  } catch {}
  /** @type {MouseEventInit[]} */
  const clicks = [];
  Object.assign(game, { earlyClicks: clicks });
  const field = find(".field");
  field?.addEventListener("contextmenu", (event) => event.preventDefault());
  field?.addEventListener("mouseup", (event) => {
    const { button, clientX, clientY } = /** @type {MouseEvent} */ (event);
    clicks.push({ button, clientX, clientY, bubbles: true, composed: true });
  });
  // Handling all the modules at once would hold up the first paint, so they are asked for after it.
  const later = () => {
    const template = document.querySelector("template");
    if (template) document.head.append(document.importNode(template.content, true));
  };
  requestAnimationFrame(() => setTimeout(later));
}
