// Each loop needs one zone. Walks from every cell, and counts the walks that meet their own trail.
#include <iostream>
#include <string>
#include <vector>

int main() {
  int rows, columns;
  std::cin >> rows >> columns;
  std::string arrows;
  for (std::string row; std::cin >> row;) arrows += row;

  constexpr int UNSEEN = -1;
  std::vector<int> firstWalk(rows * columns, UNSEEN);
  int zones = 0;
  for (int start = 0; start < rows * columns; start++) {
    if (firstWalk[start] != UNSEEN) continue;
    int cell = start;
    while (firstWalk[cell] == UNSEEN) {
      firstWalk[cell] = start;
      char arrow = arrows[cell];
      cell += arrow == 'U' ? -columns : arrow == 'D' ? columns : arrow == 'L' ? -1 : 1;
    }
    if (firstWalk[cell] == start) zones++;
  }
  std::cout << zones << '\n';
}
