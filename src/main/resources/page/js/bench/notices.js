import { showConnectionDialog } from "../api/connection.js";
import { onClick, part } from "../dom.js";

/** What one puzzle tells the user about its requests: progress, a refusal by its form, an outage above all. */
export class Notices {
  #root;
  /** @type {(() => void) | undefined} */
  #retry;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    onClick(root, "retry", () => this.retry());
    onClick(root, "settings", showConnectionDialog);
  }

  /** @type {(text: string, kind?: "busy" | "stale") => void} */
  status(text, kind) {
    Object.assign(part(this.#root, "status"), { textContent: text, title: text, className: `status ${kind ?? ""}` });
    part(this.#root, "stage").ariaBusy = String(kind === "busy");
  }

  /** @type {(name: "refusal" | "generate-refusal", message: string) => HTMLElement} */
  refusal(name, message) {
    return Object.assign(part(this.#root, name), { hidden: false, textContent: message });
  }

  /** @type {(message: string, retry: () => void) => void} */
  outage(message, retry) {
    this.#retry = retry;
    part(this.#root, "outage").hidden = false;
    part(this.#root, "outage-text").textContent = message;
  }

  /** Repeats the request that met an outage, if one did. */
  retry() {
    const retry = this.#retry;
    this.clearOutage();
    retry?.();
  }

  clearOutage() {
    this.#retry = undefined;
    part(this.#root, "outage").hidden = true;
  }

  clear() {
    this.clearOutage();
    part(this.#root, "refusal").hidden = true;
    part(this.#root, "generate-refusal").hidden = true;
  }
}
