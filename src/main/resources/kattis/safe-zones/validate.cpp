// Exits with 42 if the input is exactly as the statement says, to the last space and newline.
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

void require(bool holds, const char* rule) {
  if (holds) return;
  std::cerr << rule << '\n';
  std::exit(43);
}

int main() {
  std::string input(std::istreambuf_iterator<char>(std::cin), {});
  std::istringstream words(input);
  int rows, columns;
  require(words >> rows && rows >= 1 && rows <= 1000, "There must be 1 to 1000 rows.");
  require(words >> columns && columns >= 1 && columns <= 1000, "There must be 1 to 1000 columns.");
  std::string rewritten = std::to_string(rows) + ' ' + std::to_string(columns) + '\n';
  for (int row = 0; row < rows; row++) {
    std::string arrows;
    require(words >> arrows && int(arrows.size()) == columns, "Each row must have M arrows.");
    require(arrows.find_first_not_of("UDLR") == arrows.npos, "An arrow must be U, D, L or R.");
    bool leavesAtSide = arrows.front() == 'L' || arrows.back() == 'R';
    bool leavesAtTop = row == 0 && arrows.find('U') != arrows.npos;
    bool leavesAtBottom = row == rows - 1 && arrows.find('D') != arrows.npos;
    require(!leavesAtSide && !leavesAtTop && !leavesAtBottom, "No arrow may point off the map.");
    rewritten += arrows + '\n';
  }
  require(input == rewritten, "The input must be N and M, one space apart, and a row on each line.");
  return 42;
}
