import { listZones, ZONES_PER_PAGE } from "../api/client.js";
import { Latest } from "../api/latest.js";
import { create, part, setHeadline } from "../dom.js";
import { showUnsolved } from "../editor/notices.js";
import { messages } from "../messages/language.js";

/** @import { SolvedMap, Zone } from "../api/client.js" */
/** @import { Store } from "../state/store.js" */
/** @import { ArrowMap, Walk } from "./arrow-map.js" */

/** Tells the answer, and what becomes of the picked cell's walker. */
export class Inspector {
  #root;
  #store;
  #onListed;
  #latest = new Latest();
  #counts = { answer: 0, exits: 0 };
  /** @type {Map<number, Zone[]>} The API's list by page. */
  #pages = new Map();
  /** @type {number | undefined} The page on its way. */
  #fetching;
  /** @type {Walk | undefined} The pick whose page did not come. Only the user asks for it again. */
  #failed;

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   * @param {() => void} onListed called when there is more to tell
   */
  constructor(root, store, onListed) {
    this.#root = root;
    this.#store = store;
    this.#onListed = onListed;
  }

  load(/** @type {SolvedMap} */ { answer, exits, zones }) {
    this.#counts = { answer, exits };
    this.#pages = new Map([[0, zones]]);
  }

  /** @type {(map: ArrowMap | undefined, walk: Walk | undefined, isEditing: boolean) => void} */
  render(map, walk, isEditing) {
    const { solved } = this.#store;
    const text = messages.maps;
    if (solved) setHeadline(this.#root, ...text.answer(this.#counts.answer - this.#counts.exits, this.#counts.exits));
    else {
      showUnsolved(this.#root, this.#store);
      this.#latest.cancel();
      this.#fetching = undefined;
    }
    if (!map || !walk) return this.#write(text.pick, isEditing ? text.pickToTurn : text.pickToFollow);
    const page = Math.floor(walk.zone / ZONES_PER_PAGE);
    const zone = solved && this.#pages.get(page)?.[walk.zone % ZONES_PER_PAGE];
    const place = `${messages.cell(...map.place(walk.start))}: ${messages.directions[map.arrow(walk.start)]}`;
    this.#write(place, text.walk(walk.steps, walk.zone, zone));
    if (solved && !this.#pages.has(page) && this.#fetching !== page && this.#failed !== walk)
      this.#fetch(map, walk, page);
  }

  /** @type {(title: string, detail: string) => void} */
  #write(title, detail) {
    const walker = part(this.#root, "walker");
    if (walker.textContent !== `${title} ${detail}`) walker.replaceChildren(create("b", {}, title), " ", detail);
  }

  /** @type {(map: ArrowMap, walk: Walk, page: number) => void} */
  #fetch(map, walk, page) {
    this.#fetching = page;
    this.#latest.run(
      async (signal) => {
        this.#pages.set(page, await listZones(map.text(), page * ZONES_PER_PAGE, signal));
        this.#onListed();
      },
      (error) => {
        this.#fetching = undefined;
        this.#failed = walk;
        this.#store.reportOutage(error, () => {
          this.#failed = undefined;
          this.#onListed();
        });
      },
    );
  }
}
