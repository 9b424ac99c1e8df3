package gridsolver.generate;

import gridsolver.game2048.Board;

/** Boards whose tiles are drawn one by one, with no pattern. */
final class RandomBoards {
  private RandomBoards() {}

  static Board filled(SeededRandom random, int size, int percent) {
    // Ten different values would leave a small board with almost nothing to merge.
    int values = random.between(2, Math.min(size + 1, Ranks.TOP));
    int lowest = random.between(1, Ranks.TOP - values + 1);
    return scatter(random, size, percent, lowest, lowest + values - 1);
  }

  static Board smallTiles(SeededRandom random, int size) {
    return scatter(random, size, random.between(60, 100), 1, 3);
  }

  static Board largeTiles(SeededRandom random, int size) {
    int[][] ranks = new int[size][size];
    for (int[] row : ranks) {
      for (int column = 0; column < size; column++) {
        row[column] = random.nextInt(8) == 0 ? Ranks.TOP - 1 : Ranks.TOP;
      }
    }
    return Ranks.toBoard(ranks);
  }

  private static Board scatter(
      SeededRandom random, int size, int percent, int lowest, int highest) {
    int cells = size * size;
    int tiles = (cells * percent + 99) / 100;
    int[][] ranks = new int[size][size];
    for (int cell : random.sample(tiles, cells)) {
      ranks[cell / size][cell % size] = random.between(lowest, highest);
    }
    return Ranks.toBoard(ranks);
  }
}
