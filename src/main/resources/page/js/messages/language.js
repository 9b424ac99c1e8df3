/** The page's language: the one that the user chose, or else the browser's. */
import { create } from "../dom.js";
import { load, save } from "../storage.js";
import { ENGLISH } from "./en.js";
import { KOREAN } from "./ko.js";

/** The attributes that the HTML may ask to have worded: `data-label="undo"` sets the aria-label to that label. */
const ATTRIBUTES = { label: "aria-label", placeholder: "placeholder", title: "title" };

/** Read it where it is used and keep no copy: it changes with the switch. */
export let messages = /^ko\b/.test(load("localStorage", "language", navigator.language)) ? KOREAN : ENGLISH;

function labelPage() {
  /** @type {Record<string, string>} */
  const labels = messages.labels;
  document.documentElement.lang = messages.language;
  for (const element of document.querySelectorAll("[data-text]")) {
    const pieces = labels[element.getAttribute("data-text") ?? ""].split("`");
    element.replaceChildren(...pieces.map((piece, index) => (index % 2 ? create("kbd", {}, piece) : piece)));
  }
  for (const [name, attribute] of Object.entries(ATTRIBUTES)) {
    for (const element of document.querySelectorAll(`[data-${name}]`)) {
      element.setAttribute(attribute, labels[element.getAttribute(`data-${name}`) ?? ""]);
    }
  }
}

/** @param {() => void} render redraws what scripts have written. It is called now, and after each switch */
export function setUpLanguage(render) {
  const switches = document.querySelectorAll('[data-part="language"]');
  const other = () => (messages === KOREAN ? ENGLISH : KOREAN);
  const apply = () => {
    labelPage();
    for (const button of switches) Object.assign(button, { lang: other().language, textContent: other().name });
    render();
  };
  for (const button of switches) {
    button.addEventListener("click", () => {
      messages = other();
      save("localStorage", "language", messages.language);
      apply();
    });
  }
  apply();
}
