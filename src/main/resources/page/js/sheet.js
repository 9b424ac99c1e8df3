/** What the printer gets: the case as a quiz, and its answer on a page of its own. */
import { create, part } from "./dom.js";

/** @import { Shown } from "./bench/bench.js" */

/** @type {(label: string) => HTMLElement} */
const blank = (label) => create("p", { className: "blank" }, label);

/** @type {(title: string, shown: Shown | undefined) => void} */
export function fillSheet(title, shown) {
  const sheet = part(document, "sheet");
  if (!shown) return sheet.replaceChildren(create("p", {}, "There is no solved case to print."));
  const quiz = shown.quiz();
  /** @type {(kind: string, ...content: Node[]) => HTMLElement} */
  const page = (kind, ...content) => {
    const header = create("header", {}, create("b", {}, `${title} · ${kind}`), create("span", {}, shown.caption));
    return create("section", {}, header, ...content);
  };
  sheet.replaceChildren(
    page(
      "Quiz",
      create("div", { className: "blanks" }, blank("Name"), blank("Date")),
      create("h2", {}, quiz.task),
      create("ul", {}, ...quiz.rules.map((rule) => create("li", {}, rule))),
      create("figure", {}, quiz.picture),
      create("div", { className: "blanks" }, ...quiz.blanks.map(blank)),
    ),
    page("Answer", create("h2", {}, quiz.answer), create("p", {}, quiz.explanation), quiz.working),
  );
}
