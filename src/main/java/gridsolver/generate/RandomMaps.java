package gridsolver.generate;

import gridsolver.zones.ArrowMap;

/** Maps with no pattern. */
final class RandomMaps {
  private RandomMaps() {}

  static ArrowMap of(SeededRandom random, int rows, int columns) {
    MapBuilder draft = new MapBuilder(rows, columns);
    int[] scratch = new int[4];
    for (int cell = 0; cell < rows * columns; cell++) {
      draft.pointAnywhere(random, cell, scratch);
    }
    return draft.toMap();
  }

  static ArrowMap oblong(SeededRandom random, int size) {
    int shorter = random.between(narrowestOblong(size), size - 1);
    return random.nextBoolean() ? of(random, size, shorter) : of(random, shorter, size);
  }

  /** Single rows and columns have families of their own, but size 2 allows nothing else. */
  static int narrowestOblong(int size) {
    return Math.min(2, size - 1);
  }

  /** A depth-first maze. Each cell points back the way the digger came, so it needs no stack. */
  static ArrowMap maze(SeededRandom random, int size) {
    MapBuilder draft = new MapBuilder(size, size);
    int[] choices = new int[4];
    int start = random.nextInt(size * size);
    draft.pointAnywhere(random, start, choices);
    int digger = draft.target(start);
    draft.point(digger, start);
    for (int blanksLeft = size * size - 2; blanksLeft > 0; ) {
      int blanks = blankNeighbours(draft, digger, choices);
      if (blanks == 0) {
        digger = draft.target(digger);
      } else {
        int next = choices[random.nextInt(blanks)];
        draft.point(next, digger);
        digger = next;
        blanksLeft--;
      }
    }
    return draft.toMap();
  }

  private static int blankNeighbours(MapBuilder draft, int cell, int[] found) {
    int neighbours = draft.neighbours(cell, found);
    int blanks = 0;
    for (int index = 0; index < neighbours; index++) {
      if (draft.isBlank(found[index])) {
        found[blanks++] = found[index];
      }
    }
    return blanks;
  }
}
