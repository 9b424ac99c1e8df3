/** The Markdown that the statements use: headings, paragraphs, lists, inline code and fenced blocks. */
import { create } from "./dom.js";

const BLOCK = /^```(\w*)\n([\s\S]*?)\n```$|^(?:.+\n?)+/gm;
const HEADINGS = /** @type {const} */ (["h2", "h3", "h4"]);

/** @type {(text: string) => (Node | string)[]} */
const inline = (text) => text.split("`").map((piece, index) => (index % 2 ? create("code", {}, piece) : piece));

/**
 * A fenced block becomes a `pre` whose class is the fence's language.
 * @type {(markdown: string) => HTMLElement[]}
 */
export function renderMarkdown(markdown) {
  return [...markdown.matchAll(BLOCK)].map(([block, language, code]) => {
    if (code !== undefined) return create("pre", { className: language, tabIndex: 0 }, code);
    const heading = /^(#{1,3}) (.*)/.exec(block);
    if (heading) return create(HEADINGS[heading[1].length - 1], {}, ...inline(heading[2]));
    if (!block.startsWith("- ")) return create("p", {}, ...inline(block));
    const items = block.split(/^- /m).slice(1);
    return create("ul", {}, ...items.map((item) => create("li", {}, ...inline(item))));
  });
}
