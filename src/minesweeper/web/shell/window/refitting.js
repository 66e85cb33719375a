// Fits and paints the board again when the page around it changes.

/**
 * @param {HTMLElement} element @param {import("../input/controls.js").Controls} controls
 * @param {import("./screen.js").Screen} screen @param {AbortSignal} signal
 */
export function keepFitted(element, { chrome, fit }, screen, signal) {
  const refit = () => fit.update();
  let size = `${innerWidth} ${innerHeight} ${devicePixelRatio}`;
  // Phones report a resize as the page loads, with nothing changed.
  const resized = () =>
    size !== (size = `${innerWidth} ${innerHeight} ${devicePixelRatio}`) && refit();
  addEventListener("resize", resized, { signal });
  matchMedia("(forced-colors: active)").addEventListener("change", refit, { signal });
  // See the end of themes.css.
  chrome.find(".speech").addEventListener("transitionend", refit, { signal });
  const below = chrome.find(".below");
  let [width, height] = [element.offsetWidth, below.offsetHeight];
  const check = () => {
    if (width !== element.offsetWidth) refit();
    else if (height !== below.offsetHeight) screen.makeRoom();
    [width, height] = [element.offsetWidth, below.offsetHeight];
  };
  const observer = new ResizeObserver(() => {
    if (width !== element.offsetWidth || height !== below.offsetHeight)
      requestAnimationFrame(check);
  });
  observer.observe(element);
  observer.observe(below);
  signal.addEventListener("abort", () => observer.disconnect());
}
