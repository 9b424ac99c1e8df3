// 사이클의 수
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const state = Array.from({ length: n }, () => new Array(m).fill(0));
const steps = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
let loops = 0;

function visit(r, c) {
  if (state[r][c] === 1) loops++;
  if (state[r][c] !== 0) return;
  state[r][c] = 1;
  const step = steps[lines[r + 1][c]];
  visit(r + step[0], c + step[1]);
  state[r][c] = 2;
}

for (let r = 0; r < n; r++) for (let c = 0; c < m; c++) visit(r, c);
console.log(loops);
