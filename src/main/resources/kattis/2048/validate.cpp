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
  int side;
  require(words >> side && side >= 1 && side <= 20, "The side must be from 1 to 20.");
  std::string rewritten = std::to_string(side) + '\n';
  bool hasTile = false;
  for (int cell = 1; cell <= side * side; cell++) {
    int tile;
    require(words >> tile && tile >= 0 && tile <= 1024, "Each cell must be from 0 to 1024.");
    require(tile != 1 && (tile & (tile - 1)) == 0, "A tile must be a power of two from 2.");
    hasTile |= tile != 0;
    rewritten += std::to_string(tile) + (cell % side == 0 ? '\n' : ' ');
  }
  require(hasTile, "The board must have a tile.");
  require(input == rewritten, "The input must be plain numbers, one space apart and a row on each line.");
  return 42;
}
