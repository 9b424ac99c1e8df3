import { listZones, ZONES_PER_PAGE } from "../api/client.js";
import { Latest } from "../api/latest.js";
import { DIRECTIONS } from "../directions.js";
import { create, part, setHeadline } from "../dom.js";
import { describeAnswer, describePlace, describeWalk, describeZone } from "./counts.js";

/** @import { SolvedMap, Zone } from "../api/client.js" */
/** @import { Notices } from "../bench/notices.js" */
/** @import { ArrowMap, Walk } from "./arrows.js" */

/** Tells the answer, and what becomes of the picked cell's walker. */
export class Inspector {
  #root;
  #notices;
  #latest = new Latest();
  /** @type {Map<number, Zone[]> | undefined} The API's list by page. Unset while an edit awaits its reply. */
  #pages;
  /** @type {number | undefined} The page on its way. */
  #fetching;
  #tellAgain = () => {};

  /**
   * @param {HTMLElement} root
   * @param {Notices} notices
   */
  constructor(root, notices) {
    this.#root = root;
    this.#notices = notices;
  }

  setSolution(/** @type {SolvedMap | undefined} */ solution) {
    this.#latest.cancel();
    this.#fetching = undefined;
    this.#pages = solution && new Map([[0, solution.zones]]);
    if (solution) setHeadline(this.#root, ...describeAnswer(solution));
    else setHeadline(this.#root, "… safe zones", "The map has changed, and is not counted yet.");
  }

  /** @type {(map: ArrowMap, walk: Walk | undefined, isEditing: boolean) => void} */
  tell(map, walk, isEditing) {
    this.#tellAgain = () => this.tell(map, walk, isEditing);
    if (!walk)
      return this.#write(
        "Pick a cell",
        isEditing
          ? "Its arrow turns clockwise, and the zones are counted again."
          : "A walker starts there, and follows the arrows until it reaches a safe zone.",
      );
    const place = `${describePlace(...map.place(walk.start))}: ${DIRECTIONS[map.arrow(walk.start)].name}`;
    const page = Math.floor(walk.zone / ZONES_PER_PAGE);
    const zone = this.#pages?.get(page)?.[walk.zone % ZONES_PER_PAGE];
    this.#write(place, `${describeWalk(walk.steps, walk.zone)}${zone ? `, ${describeZone(zone)}` : ""}.`);
    if (this.#pages && !this.#pages.has(page) && this.#fetching !== page) this.#fetch(map, page);
  }

  /** @type {(title: string, detail: string) => void} */
  #write(title, detail) {
    part(this.#root, "walker").replaceChildren(create("b", {}, title), " ", detail);
  }

  /** @type {(map: ArrowMap, page: number) => void} */
  #fetch(map, page) {
    this.#fetching = page;
    this.#latest.run(
      async (signal) => {
        const zones = await listZones(map.rows, page * ZONES_PER_PAGE, signal);
        this.#pages?.set(page, zones);
        this.#tellAgain();
      },
      (error) => {
        this.#fetching = undefined;
        this.#notices.outage(error.message, () => this.#tellAgain());
      },
    );
  }
}
