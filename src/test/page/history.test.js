import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../main/resources/page/js/state/history.js";
import { seededRandom } from "./random.js";

/** @type {(history: History) => string[]} */
function everyText(history) {
  const copy = new History(JSON.parse(JSON.stringify(history)));
  const texts = [...copy].map(({ text }) => text);
  return [...texts.slice(0, copy.undos.length + 1).reverse(), ...texts.slice(copy.undos.length + 1)];
}

test("patches give back the texts that a plain list would, whole or thinned", () => {
  const below = seededRandom(12100);
  const history = new History({ present: { id: "first", text: "" }, undos: [], redos: [] });
  let [texts, at] = [[""], 0];
  for (let round = 0; round < 2000; round++) {
    const way = below(5);
    const keepsRedos = below(4) === 0 && texts.length < 30;
    const text = Array.from({ length: below(6) }, () => "ab"[below(2)]).join("");
    if (way < 2 && history.move(way === 0 ? "undos" : "redos")) at += way === 0 ? -1 : 1;
    else if (at < 30 && history.commit({ text }, undefined, keepsRedos)) {
      texts = [...texts.slice(0, ++at), text, ...(keepsRedos ? texts.slice(at) : [])];
    }
    assert.deepEqual(everyText(history), texts);
    const short = texts.filter((text, index) => index === at || text.length <= 3);
    assert.deepEqual(everyText(new History(history.upTo(3))), short);
  }
});

test("a run is one step, or none if it ends where it began", () => {
  const history = new History({ present: { id: "first", text: "2" }, undos: [], redos: [] });
  const [typing, dithering] = [{}, {}];
  for (const text of ["1", "12", "128"]) history.commit({ text }, typing);
  for (const text of ["1280", "128"]) history.commit({ text }, dithering);
  assert.deepEqual(everyText(history), ["2", "128"]);
});

test("a merge adds what only the other tab has, and nothing that this one undid or typed over", () => {
  const mine = new History({ present: { id: "first", text: "start" }, undos: [], redos: [] });
  const typing = {};
  mine.commit({ text: "ab" }, typing);
  const other = new History(structuredClone({ ...mine }));
  mine.commit({ text: "abc" }, typing);
  other.commit({ text: "theirs" });
  assert.deepEqual(everyText(mine.mergedWith(other)), ["start", "theirs", "abc"]);
  assert.deepEqual(everyText(other.mergedWith(mine)), ["start", "ab", "abc", "theirs"]);
  assert.deepEqual(everyText(mine), ["start", "abc"]);
  assert.equal(new Set([...other.mergedWith(mine)].map(({ id }) => id)).size, 4);
});
