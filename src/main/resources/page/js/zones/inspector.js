import { listZones, ZONES_PER_PAGE } from "../api/client.js";
import { Latest } from "../api/latest.js";
import { create, part, setHeadline } from "../dom.js";
import { showUnsolved } from "../editor/notices.js";
import { messages } from "../messages/language.js";

/** @import { SolvedMap, Zone } from "../api/client.js" */
/** @import { Store } from "../state/store.js" */
/** @import { ArrowMap, Walk } from "./arrow-map.js" */

/**
 * Shows the answer, and what becomes of the picked cell's walker.
 * @param {HTMLElement} root
 * @param {Store} store
 * @param {() => void} onListed called when another page of zones has arrived
 */
export function createInspector(root, store, onListed) {
  const latest = new Latest();
  let counts = { answer: 0, exits: 0 };
  /** @type {Map<number, Zone[]>} The API's list by page. */
  let pages = new Map();
  /** @type {number | undefined} The page on its way. */
  let fetching;
  /** @type {Walk | undefined} The pick whose page did not come. Only the user asks for it again. */
  let failed;

  function load(/** @type {SolvedMap} */ { answer, exits, zones }) {
    counts = { answer, exits };
    pages = new Map([[0, zones]]);
  }

  /** @type {(map: ArrowMap | undefined, walk: Walk | undefined, isEditing: boolean) => void} */
  function render(map, walk, isEditing) {
    const { solved } = store;
    const text = messages.maps;
    if (solved) setHeadline(root, ...text.answer(counts.answer - counts.exits, counts.exits));
    else {
      showUnsolved(root, store);
      latest.cancel();
      fetching = undefined;
    }
    if (!map || !walk) return write(text.pick, isEditing ? text.pickToTurn : text.pickToFollow);
    const page = Math.floor(walk.zone / ZONES_PER_PAGE);
    const zone = solved && pages.get(page)?.[walk.zone % ZONES_PER_PAGE];
    const place = `${messages.cell(...map.place(walk.start))}: ${messages.directions[map.arrow(walk.start)]}`;
    write(place, text.walk(walk.steps, walk.zone, zone));
    if (solved && !pages.has(page) && fetching !== page && failed !== walk) fetchPage(map, walk, page);
  }

  /** @type {(title: string, detail: string) => void} */
  function write(title, detail) {
    const walker = part(root, "walker");
    if (walker.textContent !== `${title} ${detail}`) walker.replaceChildren(create("b", {}, title), " ", detail);
  }

  /** @type {(map: ArrowMap, walk: Walk, page: number) => void} */
  function fetchPage(map, walk, page) {
    fetching = page;
    latest.run(
      async (signal) => {
        pages.set(page, await listZones(map.text(), page * ZONES_PER_PAGE, signal));
        onListed();
      },
      (error) => {
        fetching = undefined;
        failed = walk;
        store.reportOutage(error, () => {
          failed = undefined;
          onListed();
        });
      },
    );
  }

  return { load, render };
}
