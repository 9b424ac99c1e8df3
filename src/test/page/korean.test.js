import assert from "node:assert/strict";
import { test } from "node:test";
import { act, board, field, generate, link, open, part, press, reload, sees, submit, watchPrinter } from "./browser.js";

/** @import { Page } from "playwright-core" */

const KOREAN = { locale: "ko-KR" };
// Names of products, keys and notations, which a Korean writes as they are.
const NAMES = /Gridsolver|English|API|ApiUrl|serve|JSON|ASCII|https?|Backspace|Shift|Space|Tab|Esc|UDLR|NSWE/g;

/** Fails on an English word in what is shown, or in what a screen reader would say. */
async function assertKorean(/** @type {Page} */ page) {
  const said = await page.evaluate(() => {
    const labelled = document.querySelectorAll("[aria-label], [title]");
    const labels = [...labelled].map((each) => `${each.ariaLabel ?? ""} ${each.getAttribute("title") ?? ""}`);
    return [document.title, ...labels].join("\n");
  });
  const shown = await page.locator("body").innerText();
  assert.deepEqual(`${said} ${shown}`.replace(NAMES, "").match(/[A-Za-z]{2,}/g), null);
}

test("a Korean browser gets every view and the quiz in Korean", async (t) => {
  const page = await open(t, link({ text: "2\n2 2\n0 4", maxMoves: "2" }), KOREAN);
  const printed = await watchPrinter(page);
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
  await press(page, "오른쪽으로 이동");
  await press(page, "아래쪽으로 이동");
  await sees(page, "2번 만에 8 타일을 만들었습니다. 이보다 짧은 방법은 없습니다.");
  for (const button of [
    "퀴즈 인쇄",
    "풀이",
    "다음",
    "편집",
    "API",
    "취소",
    "안전 구역",
    "다음 구역",
    "퀴즈 인쇄",
    "링크 복사",
  ]) {
    await act(page, button);
    await assertKorean(page);
  }
  await sees(page, "고리가 6개 있고, 각각 안전 구역이 하나씩 필요합니다.");
  const sheets = await printed();
  assert.equal(sheets.length, 2);
  assert.doesNotMatch(sheets.join(), /[A-Za-z]/);
  await part(page, "seed").fill("7");
  await act(page, "생성");
  await sees(page, "10 × 10 · 무작위 · 시드 7");
});

test("the switch rewords the page as it stands, and is remembered", async (t) => {
  const page = await open(t, link({ text: "2\n2 2\n0 4" }));
  await press(page, "Move down");
  await sees(page, "4 moves left");
  await generate(page, "single-cell", "3", "");
  await press(page, "한국어");
  await sees(page, "4번 남았습니다");
  await sees(page, "'한 칸짜리 판' 유형의 크기는 1만 가능합니다.");
  assert.equal(await board(page), "0 2 / 2 4");
  await reload(page);
  await assertKorean(page);

  const other = await open(t, "", KOREAN);
  await press(other, "English");
  await reload(other);
  await sees(other, "How high can you go?");
});

test("common errors are worded in Korean, and a rare one keeps the API's words", async (t) => {
  const page = await open(t, "", KOREAN);
  for (const [puzzle, typed, wanted] of [
    ["2048", "[[2,2],[4,6]]", "2행 2열: 타일이 될 수 없는 값('6')입니다."],
    ["2048", "3\n2,2,2\n2,,2\n2,2,2", "2행 2열: 이 앞에 값이 빠진 칸이 있습니다."],
    ["2048", "2\n2 2\n4", "맞지 않습니다(행의 칸 수 1, 필요한 칸 수 2)."],
    ["2048", "3\n2 2 2", "1번째 줄 1번째 글자: 여기에 적은 크기보다 행이 적습니다(읽은 행의 수 1, 필요한 행의 수 3)."],
    ["2048", "2\n2 2\n여기까지 풀었음\n4 4", "이 줄은 행으로 읽을 수 없습니다(읽은 행의 수 1, 필요한 행의 수 2)."],
    ["2048", "2\n2 2\n4 4\n8 8", "크기보다 행이 많습니다(필요한 행의 수 2)."],
    ["2048", "2 2 2 4", "판의 크기를 알 수 없습니다(필요한 행의 수 2, 크기 뒤에 적은 값의 수 3)."],
    ["2048", '{"grid": [[2],}', "올바른 JSON이 아닙니다."],
    ["2048", "65\n2", "판이 너무 큽니다."],
    ["안전 구역", "2 2\nRL\nRX", "2행 2열: 화살표가 아닌 문자('X')입니다."],
    ["안전 구역", "2 3\nRLL\nRL", "맞지 않습니다(행의 칸 수 2, 필요한 칸 수 3)."],
    ["안전 구역", "1 4\nRR;L", "1행 3열: 화살표가 아닌 문자(';')입니다(행의 칸 수 3, 필요한 칸 수 4)."],
    ["안전 구역", '[["R","왼쪽"]]', "1행 2열: 화살표가 아닌 문자('왼쪽')입니다."],
    ["안전 구역", "2 2\nRL\nR←", "2행 2열: 화살표 표기가 앞부분과 다릅니다."],
  ]) {
    await press(page, puzzle);
    await submit(page, typed, "풀기");
    assert.ok(
      (await part(page, "input-error").innerText()).includes(wanted),
      await part(page, "input-error").innerText(),
    );
    await assertKorean(page);
  }
  await submit(page, "[]", "풀기");
  await sees(page, "입력을 읽을 수 없습니다. (API의 설명: grid has no rows.");
  await act(page, "2048");
  await field(page, "이동 횟수").fill("99");
  await sees(page, "이동 횟수는 0 이상 20 이하의 정수여야 합니다.");
});

test("letter keys work under a Korean layout", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", text: "1 2\nRL" }), KOREAN);
  await press(page, "편집");
  await part(page, "canvas").press("ArrowRight");
  await part(page, "canvas").dispatchEvent("keydown", { key: "ㅕ", code: "KeyU" });
  assert.equal(await part(page, "text").inputValue(), "1 2\nUL\n");
  await part(page, "canvas").dispatchEvent("keydown", { key: "ㅋ", code: "KeyZ", ctrlKey: true });
  assert.equal(await part(page, "text").inputValue(), "1 2\nRL");
});
