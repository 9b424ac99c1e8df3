#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

int n, best, board[20][20];
bool merged[20][20];
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

bool inside(int r, int c) {
  if (r < 0 || c < 0 || r >= n || c >= n) return false;
  return true;
}

void push(int r, int c, int d) {
  while (inside(r + DR[d], c + DC[d])) {
    int nr = r + DR[d], nc = c + DC[d];
    if (board[nr][nc] == 0) {
      swap(board[nr][nc], board[r][c]);
      r = nr, c = nc;
      continue;
    }
    if (board[nr][nc] == board[r][c] && !merged[nr][nc]) {
      board[nr][nc] *= 2;
      board[r][c] = 0;
      merged[nr][nc] = true;
    }
    return;
  }
}

void tilt(int d) {
  memset(merged, 0, sizeof merged);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      int r = d == 1 ? n - 1 - i : i, c = d == 3 ? n - 1 - j : j;
      if (board[r][c]) push(r, c, d);
    }
}

void search(int depth) {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) best = max(best, board[r][c]);
  if (depth == 5) return;
  int saved[20][20];
  memcpy(saved, board, sizeof board);
  for (int d = 0; d < 4; d++) {
    tilt(d);
    search(depth + 1);
    memcpy(board, saved, sizeof board);
  }
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) cin >> board[r][c];
  search(0);
  cout << best << '\n';
}
