/** The page's Korean. No particle follows a number or a user's word, since its form would depend on their sound. */
import { number } from "./en.js";

/** @import { ENGLISH, ErrorInfo } from "./en.js" */
/** @typedef {typeof ENGLISH} Messages */

/** @type {Record<string, string>} */
const DIRECTION_NAMES = { U: "위쪽", D: "아래쪽", L: "왼쪽", R: "오른쪽" };

/** @type {Messages["labels"]} */
const labels = {
  2048: "2048",
  "safe-zones": "안전 구역",
  puzzle: "퍼즐",
  problem: "문제",
  copyLink: "링크 복사",
  print: "퀴즈 인쇄",
  view: "보기",
  play: "플레이",
  solution: "풀이",
  edit: "편집",
  follow: "따라가기",
  undo: "실행 취소",
  redo: "다시 실행",
  board: "판",
  yourMoves: "내가 움직인 순서",
  move: "이동",
  moveUp: "위쪽으로 이동",
  moveLeft: "왼쪽으로 이동",
  moveDown: "아래쪽으로 이동",
  moveRight: "오른쪽으로 이동",
  takeBack: "무르기",
  restart: "처음부터",
  playKeys: "방향키로 움직이고, `Shift` 키와 함께 누르면 스크롤합니다. `Backspace` 키로 한 수 무릅니다.",
  winningMoves: "정답 이동 순서",
  back: "이전",
  next: "다음",
  solutionKeys: "`←` `→` 키로 한 단계씩 볼 수 있습니다.",
  rows: "행",
  columns: "열",
  sides: "한 변은 1칸부터 64칸까지입니다.",
  emptyBoard: "판 비우기",
  editKeys: "`Tab` 키나 방향키로 칸을 옮기고, `Esc` 키로 판에서 나옵니다.",
  map: "지도",
  mapOfArrows: "화살표 지도",
  zoomHint: "확대하면 화살표가 보입니다",
  previousZone: "이전 구역",
  nextZone: "다음 구역",
  zoomOut: "축소",
  zoomIn: "확대",
  fit: "전체 보기",
  legendZone: "고리 위의 안전 구역",
  legendExit: "출구의 안전 구역",
  legendLoop: "고리",
  legendWalker: "보행자",
  legendHeading: "그 자리의 보행자가 향하는 쪽",
  legendDistance: "구역에서 가까운 칸 → 먼 칸. 구역이 많으면 일부만 표시",
  mapKeys: "방향키로 칸을 고르고 `+` `−` 키로 확대하거나 축소합니다. 편집에서는 `Space` 키로 화살표를 돌립니다.",
  retry: "다시 시도",
  settings: "API 설정",
  pasteBoard: "판 입력 또는 붙여넣기",
  pasteMap: "지도 입력 또는 붙여넣기",
  text: "입력 텍스트",
  unfold: "텍스트 보기",
  discard: "지우기",
  moves: "이동 횟수",
  timeLimit: "시간 제한",
  oneSecond: "1초",
  tenSeconds: "10초",
  mostSeconds: "25초",
  solve: "풀기",
  playIt: "직접 해 보기",
  orGenerate: "입력 자동 생성",
  family: "유형",
  size: "크기",
  seed: "시드",
  random: "무작위",
  generate: "생성",
  statement: "문제 지문",
  problemNumber: "문제 번호",
  close: "닫기",
  whereIsApi: "API 연결 설정",
  connectionHint: "배포한 스택을 쓰려면 `ApiUrl` 값과 키를 입력하세요. `serve` 명령으로 실행했다면 둘 다 비워 두세요.",
  address: "주소",
  addressRule: "주소는 https:// 또는 http://로 시작해야 하고, ?, #, @ 문자는 넣을 수 없습니다.",
  key: "키",
  keyRule: "공백 없이 ASCII 문자만 입력하세요.",
  keyHint: "키는 이 탭에만 보관됩니다. 위 주소로만 전송되며 링크에는 들어가지 않습니다.",
  save: "저장",
  cancel: "취소",
};

/** @type {Messages["boards"]} */
const boards = {
  tooLarge: "판이 너무 큽니다. 한 변은 64칸까지만 가능합니다.",
  editing: ["판을 직접 만들어 보세요", "칸에 2의 거듭제곱을 입력하거나 비워 두세요."],
  notATile: "타일이 될 수 없는 값입니다. 2^40 이하인 2의 거듭제곱을 넣거나 비우세요.",
  merged: " 합쳐짐",
  start: "시작",
  nthMove: (index, move) => `${index + 1}번째 이동: ${DIRECTION_NAMES[move]}`,
  atStart: (count) => ["시작 상태", count ? `앞으로 ${count}번 움직입니다.` : "움직일 필요가 없습니다."],
  atMove: (played, count, move, merges) => [
    `${count}번 중 ${played}번째 이동: ${DIRECTION_NAMES[move]}`,
    merges ? `합쳐진 타일 ${merges}개를 +로 표시했습니다.` : "합쳐진 타일이 없습니다.",
  ],
  best: (answer, bound) =>
    answer < bound ? `최댓값은 ${answer} 이상 ${bound} 이하입니다` : `최댓값은 ${answer}입니다`,
  unproven: (answer, bound, count) =>
    count
      ? `제한 시간이 끝났습니다. ${count}번 움직이면 ${answer} 타일이 생기고, ${bound}보다 큰 타일은 만들 수 없습니다.`
      : `제한 시간이 끝났습니다. ${answer} 타일은 이미 판에 있고, ${bound}보다 큰 타일은 만들 수 없습니다.`,
  noTiles: "판에 타일이 하나도 없습니다.",
  unbeatable: (answer, max) => `${max}번 안에는 처음부터 있던 ${answer}보다 큰 타일을 만들 수 없습니다.`,
  maybeShorter: (count) => `${count}번 움직이면 됩니다. 더 짧은 방법이 있는지는 시간이 부족해 확인하지 못했습니다.`,
  shortest: (count) => `${count}번 움직이면 되고, 이보다 짧은 방법은 없습니다.`,
  challenge: (max) => [
    "얼마나 키울 수 있을까요?",
    `${max}번 안에 가장 큰 타일을 만들어 보세요. 새 타일은 생기지 않습니다.`,
  ],
  underWay: (left, largest) => [`${left}번 남았습니다`, `지금 가장 큰 타일은 ${largest}입니다.`],
  idle: (move) => [
    "다른 쪽으로 밀어 보세요",
    `${DIRECTION_NAMES[move]}으로는 움직일 타일이 없어서 횟수에 넣지 않았습니다.`,
  ],
  nothingToGain: "더 키울 수 없는 판입니다",
  matchedBest: "최댓값을 만들었습니다",
  matchedSolver: "솔버와 같은 기록입니다",
  beatSolver: "솔버를 이겼습니다",
  outOfMoves: "횟수를 모두 썼습니다",
  made: (largest) => `가장 큰 타일은 ${largest}입니다.`,
  madeIn: (largest, played) => `${played}번 만에 ${largest} 타일을 만들었습니다.`,
  noneShorter: "이보다 짧은 방법은 없습니다.",
  canBeDoneIn: (count) => `${count}번 만에 만드는 방법도 있습니다.`,
  bestKnown: (answer, bound) =>
    answer < bound
      ? `솔버가 시간 안에 끝내지 못해, 최댓값이 ${answer} 이상 ${bound} 이하라는 것만 압니다.`
      : `만들 수 있는 최댓값은 ${answer}입니다.`,
  tryAgain: "무르고 다른 방법을 찾아보세요.",
  task: (max) => `최대 ${max}번 움직여서 만들 수 있는 가장 큰 타일은 얼마일까요?`,
  rules: [
    "한 번 움직이면 모든 타일이 위, 아래, 왼쪽, 오른쪽 중 한 방향으로 끝까지 미끄러집니다.",
    "값이 같은 두 타일이 만나면 값이 두 배인 타일 하나가 됩니다. 밀려가는 쪽 가장자리부터 합쳐집니다.",
    "한 번 움직일 때 타일은 한 번만 합쳐지고, 새 타일은 생기지 않습니다.",
  ],
  blanks: ["가장 큰 타일", "이동 순서"],
  illegible: (max) => `인쇄하면 타일이 너무 작아 읽기 어렵습니다. 한 변이 ${max}칸 이하인 판이 알맞습니다.`,
  working: (letters) =>
    `${letters.map((move) => DIRECTION_NAMES[move]).join(", ")} 순서로 움직입니다. 합쳐진 타일은 +로 표시했습니다.`,
};

/** @type {Messages["maps"]} */
const maps = {
  tooLarge: "지도가 너무 큽니다. 이 페이지는 2,000 × 2,000까지 보여 줄 수 있으니, 더 큰 지도는 명령줄에서 풀어 주세요.",
  answer: (loops, exits) => {
    const needs = [loops && `고리가 ${number(loops)}개`, exits && `지도 밖을 가리키는 화살표가 ${number(exits)}개`];
    const each = loops + exits === 1 ? "모든 보행자가 그곳에 닿습니다" : "각각 안전 구역이 하나씩 필요합니다";
    return [`안전 구역 ${number(loops + exits)}개`, `${needs.filter(Boolean).join(", ")} 있고, ${each}.`];
  },
  pick: "칸을 골라 보세요",
  pickToFollow: "그 칸에서 출발한 보행자가 안전 구역에 닿을 때까지 화살표를 따라갑니다.",
  pickToTurn: "고른 칸의 화살표가 시계 방향으로 돌아가고, 안전 구역을 다시 셉니다.",
  walk: (steps, index, zone) => {
    const walk = steps
      ? `보행자는 ${number(steps)}걸음 만에 ${number(index + 1)}번 구역에 닿습니다.`
      : `이 칸이 ${number(index + 1)}번 구역입니다.`;
    if (!zone) return walk;
    const place = zone.loopLength ? `${number(zone.loopLength)}칸짜리 고리 위에` : "지도 밖으로 나가는 칸에";
    return `${walk} 이 구역은 ${place} 있고, 보행자 ${number(zone.cells)}명이 모입니다.`;
  },
  task: "모든 보행자가 안전 구역에 닿게 하려면 안전 구역이 적어도 몇 개 필요할까요?",
  rules: [
    "보행자는 어느 칸에서든 출발할 수 있고, 화살표를 따라 계속 걷습니다.",
    "보행자는 안전 구역에 닿으면 멈춥니다. 지도 밖으로 나가기 전에 안전 구역에 닿아야 합니다.",
    "안전 구역으로 정할 칸에 동그라미를 치세요.",
  ],
  blanks: ["안전 구역 수"],
  key: "띠는 고리, 원은 그 고리의 안전 구역입니다. 같은 고리의 다른 칸도 정답입니다. 네모는 출구의 안전 구역입니다.",
  unprintable: (max) =>
    `화살표가 너무 작아서 퀴즈에 지도를 넣을 수 없습니다. 한 변이 ${max}칸 이하인 지도만 인쇄됩니다.`,
};

/** @type {Messages["outage"]} */
const outage = {
  slow: (address) => `API(${address})가 제시간에 응답하지 않았습니다.`,
  noServer: (address) => `${address}에서 응답이 없습니다. 서버가 실행 중인지, 주소가 맞는지 확인하세요.`,
  notTheApi: (address) => `${address}에는 Gridsolver API가 없습니다. API 설정에서 주소를 입력하세요.`,
  quota: "이 키로 오늘 보낼 수 있는 요청을 모두 썼습니다.",
  throttled: "API에 요청이 너무 많습니다. 잠시 후 다시 시도하세요.",
  noKey: "API 키가 필요합니다. API 설정에서 입력하세요.",
  wrongKey: "API가 키를 거부했습니다. API 설정에서 키를 확인하세요.",
  failed: (status) => `API에서 ${status} 오류가 발생했습니다. 잠시 후 다시 시도하세요.`,
};

/**
 * By the `rule` of the API's problem.
 * @type {Partial<Record<string, (info: ErrorInfo) => string>>}
 */
const REASONS = {
  "bad-cell": ({ token, isBoard }) =>
    isBoard
      ? `타일이 될 수 없는 값${token ? `('${token}')` : ""}입니다. 빈칸은 0으로, 타일은 2^40 이하인 2의 거듭제곱으로 적으세요.`
      : `화살표가 아닌 문자${token ? `('${token}')` : ""}입니다. UDLR, NSWE, ^v<>, ↑↓←→ 중 한 가지 표기로 적으세요.`,
  "mixed-arrows": () => "화살표 표기가 앞부분과 다릅니다. 지도 전체를 한 가지 표기로 적으세요.",
  "blank-cell": ({ isBoard }) =>
    isBoard
      ? "이 앞에 값이 빠진 칸이 있습니다. 빈칸은 0으로 적고, 모든 행의 들여쓰기를 맞추세요."
      : "이 앞에 화살표가 빠진 칸이 있습니다. 모든 칸을 채우고, 모든 행의 들여쓰기를 맞추세요.",
  "row-width": ({ isBoard }) =>
    isBoard
      ? "이 행의 칸 수가 첫 줄에 적은 크기나 다른 행과 맞지 않습니다. 빈칸도 0으로 적어야 합니다."
      : "이 행의 칸 수가 첫 줄에 적은 크기나 다른 행과 맞지 않습니다. 첫 줄에는 행의 수, 열의 수 순서로 적습니다.",
  "missing-rows": () => "여기에 적은 크기보다 행이 적습니다. 나머지 행을 입력하거나 크기를 고치세요.",
  "not-a-row": () =>
    "이 줄은 행으로 읽을 수 없습니다. 이 줄을 지우거나, 크기를 적은 줄 바로 아래에 행을 모두 적으세요.",
  "extra-rows": () => "첫 줄에 적은 크기보다 행이 많습니다. 이 줄을 지우거나 크기를 고치세요.",
  "no-header": ({ isBoard }) =>
    isBoard
      ? "판의 크기를 알 수 없습니다. 첫 줄에 한 변의 길이 N을 적고, 그 아래에 N개의 행을 한 줄에 하나씩 적으세요. 변수 이름 같은 코드는 빼 주세요."
      : "지도의 크기를 알 수 없습니다. 첫 줄에 행의 수 N과 열의 수 M을 적고, 그 아래에 행을 한 줄에 하나씩 적으세요. 변수 이름 같은 코드는 빼 주세요.",
  "bad-json": () => "올바른 JSON이 아닙니다. 이 근처의 괄호, 따옴표, 쉼표를 확인하세요.",
};

/** @type {Partial<Record<string, string>>} By the names in the `counts` of the API's problem. */
const COUNTS = {
  width: "행의 칸 수",
  expectedWidth: "필요한 칸 수",
  rows: "읽은 행의 수",
  expectedRows: "필요한 행의 수",
  words: "크기 뒤에 적은 값의 수",
};

/** @type {Messages["reason"]} */
function reason(info) {
  const text = REASONS[info.rule ?? ""]?.(info);
  if (!text) return `입력을 읽을 수 없습니다. (API의 설명: ${info.detail})`;
  const counts = Object.entries(info.counts).flatMap(([name, n]) =>
    COUNTS[name] ? `${COUNTS[name]} ${number(n)}` : [],
  );
  return counts.length > 0 ? text.replace("다.", `다(${counts.join(", ")}).`) : text;
}

/** @type {Record<string, string>} */
const FAMILIES = {
  "exact-moves": "횟수를 다 쓰는 판",
  "one-more-move": "한 번이 모자란 판",
  random: "무작위",
  sparse: "듬성듬성한 판",
  "half-full": "절반만 찬 판",
  dense: "가득 찬 판",
  "small-tiles": "작은 타일",
  "large-tiles": "큰 타일",
  "runs-of-three": "같은 타일 셋",
  "runs-of-four": "같은 타일 넷",
  gaps: "떨어져 있는 짝",
  chain: "연쇄 합치기",
  stuck: "꽉 막힌 판",
  "single-cell": "한 칸짜리 판",
  maze: "미로",
  rings: "겹겹의 고리",
  spiral: "나선",
  pairs: "마주 보는 쌍",
  "late-tails": "나중에 합류하는 길",
  "row-snake": "가로 지그재그",
  "column-snake": "세로 지그재그",
  "reverse-snake": "역방향 지그재그",
  oblong: "직사각형",
  "single-row": "한 행",
  "single-column": "한 열",
};

/** @type {Messages} */
export const KOREAN = {
  language: "ko",
  name: "한국어",
  labels,
  boards,
  maps,
  outage,
  directions: DIRECTION_NAMES,
  cell: (row, column) => `${number(row + 1)}행 ${number(column + 1)}열`,
  lineAndColumn: (line, column) => `${number(line)}번째 줄 ${number(column)}번째 글자`,
  reason,
  emptyText: "입력이 비어 있습니다. 직접 입력하거나 붙여 넣거나, 자동으로 생성하세요.",
  batch: "입력 여러 개를 묶은 JSON입니다. 이 페이지에서는 한 번에 하나만 볼 수 있습니다.",
  optionsInText: "이 JSON은 페이지에서 쓸 수 없습니다. 행의 목록만 남기고, 나머지는 페이지의 입력란에서 설정하세요.",
  cannotGenerate: "링크에 적힌 조건으로는 입력을 생성할 수 없습니다. 유형, 크기, 이동 횟수를 확인하세요.",
  badMoves: (max) => `이동 횟수는 0 이상 ${max} 이하의 정수여야 합니다.`,
  badSize: (family, min, max) => {
    const name = `'${FAMILIES[family]}' 유형`;
    if (min > max) return `${name}은 이 이동 횟수로 만들 수 없습니다. 이동 횟수를 줄이세요.`;
    if (min === max) return `${name}의 크기는 ${min}만 가능합니다.`;
    return `${name}의 크기는 ${min} 이상 ${number(max)} 이하의 정수여야 합니다.`;
  },
  sizes: (min, max) => {
    if (min > max) return "이 이동 횟수로 만들 수 있는 크기가 없습니다.";
    return min < max ? `크기는 ${min}부터 ${number(max)}까지 가능합니다.` : `크기는 ${min}만 가능합니다.`;
  },
  family: (family) => FAMILIES[family] ?? family,
  seed: (seed) => `시드 ${seed}`,
  longText: (length) => `${number(length)}자나 되는 긴 텍스트라서 접어 두었습니다.`,
  solving: "푸는 중…",
  generating: "생성하는 중…",
  notSolved: "아직 답이 없습니다",
  unsolved: {
    draft: "입력이 바뀌었습니다. 풀기를 누르세요.",
    rejected: "입력란에 나온 오류를 고치거나 실행 취소를 누르세요.",
    outage: "API에서 이 입력의 답을 받지 못했습니다.",
  },
  loss: {
    someSteps: "브라우저 저장 공간이 가득 찼습니다. 새로 고치면 지금 입력은 남지만 실행 취소 기록 일부가 사라집니다.",
    present: "브라우저 저장 공간이 가득 찼거나 꺼져 있습니다. 새로 고치면 최근에 바꾼 내용이 사라집니다.",
    onClosing: "브라우저 저장 공간이 가득 찼습니다. 새로 고쳐도 작업은 남지만, 이 탭을 닫으면 일부가 사라집니다.",
  },
  solvingFirst: "먼저 이 입력을 풀고 있습니다…",
  notCopied: "이 입력을 풀지 못해 링크를 복사하지 않았습니다.",
  notPrinted: "이 입력을 풀지 못해 인쇄하지 않았습니다.",
  linkCopied: "링크를 복사했습니다.",
  copyBlocked: "브라우저가 복사를 허용하지 않았습니다. 주소 표시줄의 링크를 복사하세요.",
  tooLargeForLink: "입력이 너무 커서 링크에 담을 수 없습니다. 자동 생성한 입력은 크기와 상관없이 담을 수 있습니다.",
  printAnyway: "그래도 인쇄할까요?",
  sheet: {
    quiz: "퀴즈",
    answer: "정답",
    blanks: ["이름", "날짜"],
    unsolved: "아직 풀지 않은 입력입니다. 페이지에서 퀴즈 인쇄를 누르면 먼저 풀고 나서 인쇄합니다.",
  },
  statement: {
    input: "입력",
    output: "출력",
    open: "이 예제 열기",
    notLoaded: "지문을 불러오지 못했습니다. 닫았다가 다시 열어 보세요.",
  },
};
