package gridsolver.generate;

import gridsolver.zones.ArrowMap;

/** Maps with no pattern. */
final class RandomMaps {
  private RandomMaps() {}

  static ArrowMap of(SeededRandom random, int rows, int columns) {
    MapBuilder builder = new MapBuilder(rows, columns);
    for (int cell = 0; cell < rows * columns; cell++) {
      builder.pointAnywhere(random, cell);
    }
    return builder.toMap();
  }

  static ArrowMap oblong(SeededRandom random, int size) {
    int shorter = random.between(narrowestOblong(size), size - 1);
    return random.nextBoolean() ? of(random, size, shorter) : of(random, shorter, size);
  }

  /** Single rows and columns have families of their own, but size 2 allows nothing else. */
  static int narrowestOblong(int size) {
    return Math.min(2, size - 1);
  }

  /** A depth-first maze. Each cell points to its parent, so backtracking needs no stack. */
  static ArrowMap maze(SeededRandom random, int size) {
    MapBuilder builder = new MapBuilder(size, size);
    int start = random.nextInt(size * size);
    int cell = builder.randomNeighbour(random, start, false);
    builder.pair(start, cell);
    for (int blanksLeft = size * size - 2; blanksLeft > 0; ) {
      int next = builder.randomNeighbour(random, cell, true);
      if (next < 0) {
        cell = builder.target(cell);
      } else {
        builder.point(next, cell);
        cell = next;
        blanksLeft--;
      }
    }
    return builder.toMap();
  }
}
