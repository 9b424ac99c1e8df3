/** What is read and not played: the statements, the printed sheet, and the page through assistive tools. */
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { generate, link, open, part, press, sees, settled, submit } from "./browser.js";
import { SERVE_URL } from "./chromium.js";

const PROBLEMS = [
  ["12100", "2048", "5"],
  ["12094", "2048", "10"],
  ["16724", "safe-zones", "5"],
];

test("each statement shows in both languages, and its samples open with their answers", async (t) => {
  for (const [number, puzzle, maxMoves] of PROBLEMS) {
    const page = await open(t, link({ puzzle, maxMoves, family: "random" }));
    for (const [language, heading, button, sample] of /** @type {const} */ ([
      ["English", "Input", "Open this sample", 0],
      ["한국어", "입력", "이 예제 열기", 1],
    ])) {
      await press(page, "Problem");
      if (language !== "English") await page.getByRole("dialog").getByRole("button", { name: language }).click();
      await page.getByRole("heading", { name: heading, exact: true }).waitFor();
      await sees(page, `(${number})`);
      assert.doesNotMatch(await page.locator("article").innerText(), /[`#]/);
      const answer = await page.locator("pre.output").nth(sample).innerText();
      await page.getByRole("button", { name: button }).nth(sample).click();
      await settled(page);
      if (language !== "English") await press(page, "English");
      await press(page, "Solve");
      await sees(page, puzzle === "2048" ? `The best is ${answer}` : `${answer} safe zone`);
    }
  }
});

test("prints a quiz on one page and its answer on the next", async (t) => {
  for (const [address, answer] of [
    ["", "The best is 512"],
    [link({ family: "exact-moves", size: "20", maxMoves: "10", seed: "1" }), "It takes 10 moves"],
    [link({ family: "exact-moves", size: "4", maxMoves: "11", seed: "1" }), "It takes 11 moves"],
    [link({ puzzle: "safe-zones", family: "rings", size: "60" }), "30 safe zones"],
  ]) {
    const page = await open(t, address);
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "A4", landscape: true }]) {
      const pdf = (await page.pdf(paper)).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 2);
    }
    await page.emulateMedia({ media: "print" });
    const [quiz, key] = await page.locator("section:visible").allInnerTexts();
    assert.ok(!quiz.includes(answer) && key.includes(answer));
  }
});

test("the statements' diagrams fit a phone", async (t) => {
  for (const locale of ["en-US", "ko-KR"]) {
    const page = await open(t, "", { locale, viewport: { width: 320, height: 640 } });
    for (const [number, puzzle, maxMoves] of PROBLEMS) {
      await page.goto(SERVE_URL + link({ puzzle, maxMoves, family: "random" }));
      await part(page, "show-statement").click();
      await sees(page, `(${number})`);
      const spills = await page
        .locator("pre.text")
        .evaluateAll((all) => all.map((pre) => pre.scrollWidth - pre.clientWidth));
      assert.equal(Math.max(...spills), 0);
    }
  }
});

for (const [width, colorScheme] of /** @type {const} */ ([
  [1280, "light"],
  [320, "dark"],
])) {
  test(`every view passes axe and fits ${width} pixels, in ${colorScheme}`, async (t) => {
    const page = await open(t, "", { colorScheme, reducedMotion: "reduce", viewport: { width, height: 800 } });
    await page.evaluate(axe.source);
    const check = async () => {
      /** @type {axe.AxeResults} */
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
        [],
      );
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    };
    await submit(page, "4\n2 4 8 16\n32 64 128 256\n512 1024 2048 4096\n2 2 4096 0");
    for (const button of ["Next", "Play", "Edit", "API", "Cancel", "Safe zones", "Next zone"]) {
      await press(page, button);
      await settled(page);
      await check();
    }
    await submit(page, "2 2\nRL\nRX");
    await check();
    await generate(page, "maze", "200", "1");
    await press(page, "한국어");
    await check();
    await press(page, "문제");
    await part(page, "body").getByRole("heading").first().waitFor();
    await check();
  });
}

test("the + of a merge stays above the digits of the smallest printed tile", async (t) => {
  const page = await open(t, link({ family: "dense", size: "30", maxMoves: "2", seed: "1" }));
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const clearances = await page.locator(".sheet .merged").evaluateAll((tiles) =>
    tiles.map((tile) => {
      const [badge, { fontSize }] = [getComputedStyle(tile, "::after"), getComputedStyle(tile)];
      const digitsTop = (tile.clientHeight - Number.parseFloat(fontSize)) / 2;
      return digitsTop - Number.parseFloat(badge.top) - Number.parseFloat(badge.height);
    }),
  );
  assert.ok(clearances.length > 0 && Math.min(...clearances) >= 0);
});
