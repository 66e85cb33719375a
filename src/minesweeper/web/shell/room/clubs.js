// What only the browser can do for clubs: files, its time zone, and knowing which it is in.

import { _ } from "../text.js";
import { saveBlob } from "../window/files.js";
import { TreeBuilder } from "../window/tree.js";
import { withLanguage } from "./language.js";
import { allHeld, keep, secretsFor } from "./secrets.js";

const ADDRESS = new URL(".", location.href).href;
const JSON_BODY = { "Content-Type": "application/json" };
const MESSAGE_BYTES = 1024;

/** @param {string} address @param {RequestInit & {secret?: string}} request */
async function ask(address, { secret = "", headers, ...request }) {
  headers = { ...headers, Authorization: ["Bearer", encodeURIComponent(secret)].join(" ") };
  const failed = _("The host could not be reached. Try again.");
  const query = new URLSearchParams({ lang: document.documentElement.lang });
  const response = await fetch(`${address}?${query}`, { ...request, headers }).catch(() => {
    throw new Error(failed);
  });
  if (response.ok) return response;
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain");
  const other = _("The host or its proxy answered with error {status}.", {
    status: response.status,
  });
  throw new Error(ours ? await response.text() : other);
}

export class Clubs {
  #host;
  #send;
  #entering = location.hash === "#enter";

  /** @param {import("../element.js").Host} host @param {(message: any) => void} send */
  constructor(host, send) {
    this.#host = host;
    this.#send = send;
    if (this.#entering) history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {any} message @returns {boolean} Whether it is dealt with, and is not for the host. */
  intercept(message) {
    const { type } = message;
    if (!type.startsWith("club.")) return false;
    message.zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (type === "club.print") print();
    else if (type === "club.export") this.#export().catch((error) => this.#tell(error.message));
    else if (type === "club.import") this.#choose(message.most);
    else if (new Blob([JSON.stringify(message)]).size > MESSAGE_BYTES)
      this.#tell(_("That is too much text to send at once."));
    else return false;
    return true;
  }

  /** @param {RoomFrame} frame @returns {boolean} Whether the page is leaving. */
  before(frame) {
    const dialog = this.#find("dialog[open]");
    const next = frame.open && withLanguage(frame.open);
    if (next && next !== location.href) {
      // An open dialog has an entry in the history, which the next page takes over.
      location[dialog ? "replace" : "assign"](next);
      return true;
    }
    if (frame.alert && dialog?.querySelector("form") && frame.panel === undefined) {
      if (frame.refused) frame.panel = null;
      else if (/\/clubs\/\w+\/$/.test(ADDRESS)) {
        this.#tell(frame.alert);
        frame.alert = "";
      }
    }
    return false;
  }

  /** @param {RoomFrame} frame */
  after(frame) {
    if (this.#entering && frame.scene) {
      this.#entering = false;
      this.#send({ type: "club.enter" });
    }
    const list = frame.banner && this.#find(".known");
    // Without the list the page still works, and a lost host is reported already.
    if (list) this.#list(list).catch(() => {});
  }

  /** @param {string} selector */
  #find(selector) {
    return this.#host.controls.chrome.window.querySelector(selector);
  }

  /** In the dialog if one is open, since it covers the page. @param {string} text */
  #tell(text, kind = "error") {
    const body = this.#find("dialog[open] .body");
    if (!body) return this.#host.controls.chrome.alert(text);
    body.querySelector(":scope > [role=alert]")?.remove();
    const line = Object.assign(document.createElement("p"), { className: kind, role: "alert" });
    body.prepend(line);
    line.textContent = text;
    line.scrollIntoView({ block: "nearest" });
  }

  /** @param {Element} box */
  async #list(box) {
    const held = allHeld(new URL("..", ADDRESS).href);
    if (!held.length) return;
    const body = JSON.stringify(held.slice(0, 1000));
    const response = await ask("../clubs/known", { method: "POST", headers: JSON_BODY, body });
    const builder = new TreeBuilder(this.#host.controls);
    /** @type {Tree[]} */
    const trees = await response.json();
    box.replaceChildren(...trees.map((tree) => builder.build(tree)));
  }

  async #export() {
    const response = await ask("export.json", { secret: secretsFor(ADDRESS).organiser });
    const file = await response.blob();
    const name = `club-${ADDRESS.split("/").at(-2)}-${new Date().toLocaleDateString("sv")}.json`;
    saveBlob(name, file);
    if (file.size > Number(response.headers.get("X-Import-Limit")))
      this.#tell(_("The export is saved, but it is too large for a host to import."));
    else this.#tell(_("The export is in your downloads, as {name}.", { name }), "news");
  }

  /** @param {number} most Bytes. */
  #choose(most) {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    // WebKit can collect an input that is not in the document while its dialog is still open.
    document.body.append(input);
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      input.remove();
      if (file) this.#import(file, most).catch((error) => this.#tell(error.message));
    });
    input.click();
  }

  /** @param {File} body @param {number} most */
  async #import(body, most) {
    if (body.size > most)
      throw new Error(_("A club's file may be {most} MB at most.", { most: most / 1e6 }));
    this.#tell(_("Importing {name}…", { name: body.name }));
    const secret = secretsFor(ADDRESS).maker;
    const response = await ask("import", { method: "POST", headers: JSON_BODY, body, secret });
    const answer = await response.json();
    keep(`${ADDRESS}${answer.go}/`, answer.keep);
    this.#host.show({ panel: answer.panel, alert: "" });
    const list = this.#find(".known");
    if (list) await this.#list(list);
  }
}
