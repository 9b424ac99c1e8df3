/** What the printer gets: the case as a quiz, and its answer on a page of its own. */
import { create, part } from "./dom.js";
import { messages } from "./messages/language.js";

/** @import { Quiz } from "./editor/puzzle.js" */

/** @type {(label: string) => HTMLElement} */
const blank = (label) => create("p", { className: "blank" }, label);

/** @type {(title: string, caption: string, quiz: Quiz | undefined) => void} */
export function fillSheet(title, caption, quiz) {
  const sheet = part(document, "sheet");
  if (!quiz) return sheet.replaceChildren(create("p", {}, messages.sheet.unsolved));
  /** @type {(kind: string, ...content: Node[]) => HTMLElement} */
  const page = (kind, ...content) => {
    const header = create("header", {}, create("b", {}, `${title} · ${kind}`), create("span", {}, caption));
    return create("section", {}, header, ...content);
  };
  sheet.replaceChildren(
    page(
      messages.sheet.quiz,
      create("div", { className: "blanks" }, ...messages.sheet.blanks.map(blank)),
      create("h2", {}, quiz.task),
      create("ul", {}, ...quiz.rules.map((rule) => create("li", {}, rule))),
      create("figure", {}, quiz.image),
      create("div", { className: "blanks" }, ...quiz.blanks.map(blank)),
    ),
    page(messages.sheet.answer, create("h2", {}, quiz.answer), create("p", {}, quiz.explanation), quiz.working),
  );
}
