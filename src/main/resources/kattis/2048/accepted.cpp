// Tries every sequence of moves, but leaves a board that cannot beat the best tile so far.
#include <algorithm>
#include <array>
#include <iostream>

constexpr int MOVES = 5;
constexpr int MAX_SIDE = 20;
constexpr int RANKS = 32;

// A cell holds its tile's rank: 0 if it is empty, and r for the tile 2^r.
using Board = std::array<std::array<unsigned char, MAX_SIDE>, MAX_SIDE>;
enum Direction { UP, DOWN, LEFT, RIGHT };

int side;
int bestRank;

// The cell of a row or column that is `place` steps from the wall that the tiles slide toward.
unsigned char& cell(Board& board, Direction direction, int line, int place) {
  if (direction == DOWN || direction == RIGHT) place = side - 1 - place;
  return direction == UP || direction == DOWN ? board[place][line] : board[line][place];
}

Board slide(Board& board, Direction direction) {
  Board next{};
  for (int line = 0; line < side; line++) {
    int placed = 0;
    int waiting = 0;  // The rank of the last tile placed, while it may still merge.
    for (int place = 0; place < side; place++) {
      int rank = cell(board, direction, line, place);
      if (rank == 0) continue;
      if (rank == waiting) {
        cell(next, direction, line, placed - 1) = rank + 1;
        waiting = 0;
      } else {
        cell(next, direction, line, placed++) = rank;
        waiting = rank;
      }
    }
  }
  return next;
}

// The highest rank after these moves if every two equal tiles could merge, wherever they lie.
int rankAtBest(std::array<int, RANKS> tiles, int moves) {
  for (int move = 0; move < moves; move++) {
    for (int rank = RANKS - 2; rank > 0; rank--) {
      tiles[rank + 1] += tiles[rank] / 2;
      tiles[rank] %= 2;
    }
  }
  int highest = RANKS - 1;
  while (highest > 0 && tiles[highest] == 0) highest--;
  return highest;
}

void search(Board& board, int movesLeft) {
  std::array<int, RANKS> tiles{};
  for (int row = 0; row < side; row++) {
    for (int column = 0; column < side; column++) {
      if (board[row][column] != 0) tiles[board[row][column]]++;
    }
  }
  bestRank = std::max(bestRank, rankAtBest(tiles, 0));
  int ceiling = rankAtBest(tiles, movesLeft);
  for (Direction direction : {UP, DOWN, LEFT, RIGHT}) {
    if (ceiling <= bestRank) return;
    Board next = slide(board, direction);
    if (next != board) search(next, movesLeft - 1);
  }
}

int main() {
  Board board{};
  std::cin >> side;
  for (int row = 0; row < side; row++) {
    for (int column = 0; column < side; column++) {
      int tile;
      for (std::cin >> tile; tile > 1; tile /= 2) board[row][column]++;
    }
  }
  search(board, MOVES);
  std::cout << (1 << bestRank) << '\n';
}
