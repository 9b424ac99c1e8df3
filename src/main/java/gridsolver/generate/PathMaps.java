package gridsolver.generate;

import gridsolver.zones.ArrowMap;

/**
 * Square maps that are one path through every cell. Walkers meet in a facing pair among the path's
 * last {@code size} cells, so the longest walk covers nearly the whole map.
 */
final class PathMaps {
  private final MapBuilder builder;
  private final int size;
  private final int meeting;
  private int steps;
  private int cell;

  private PathMaps(SeededRandom random, int size, int row, int column) {
    this.size = size;
    builder = new MapBuilder(size, size);
    meeting = size * size - 2 - random.nextInt(size - 1);
    cell = row * size + column;
  }

  /** The seed does not choose {@code down}, since that decides which programs recurse deeply. */
  static ArrowMap rowSnake(SeededRandom random, int size, boolean down) {
    boolean fromLeft = random.nextBoolean();
    return new PathMaps(random, size, down ? 0 : size - 1, fromLeft ? 0 : size - 1)
        .snake(fromLeft ? 1 : -1, down ? size : -size);
  }

  static ArrowMap columnSnake(SeededRandom random, int size) {
    boolean fromTop = random.nextBoolean();
    return new PathMaps(random, size, fromTop ? 0 : size - 1, 0).snake(fromTop ? size : -size, 1);
  }

  static ArrowMap spiral(SeededRandom random, int size) {
    boolean down = random.nextBoolean();
    boolean right = random.nextBoolean();
    boolean inward = random.nextBoolean();
    boolean rowFirst = random.nextBoolean();
    int margin = inward ? 0 : (size - 1) / 2;
    PathMaps path =
        new PathMaps(
            random, size, down ? margin : size - 1 - margin, right ? margin : size - 1 - margin);
    int vertical = down ? size : -size;
    int horizontal = right ? 1 : -1;
    return path.wind(rowFirst ? horizontal : vertical, rowFirst ? vertical : horizontal, inward);
  }

  private ArrowMap snake(int along, int across) {
    walk(along, size - 1);
    for (int line = 1; line < size; line++) {
      walk(across, 1);
      walk(line % 2 == 0 ? along : -along, size - 1);
    }
    return builder.toMap();
  }

  /** At size 4 the legs are 1 1 2 2 3 3 3 steps long outward, and the reverse inward. */
  private ArrowMap wind(int first, int second, boolean inward) {
    int[] headings = {first, second, -first, -second};
    int legs = 2 * size - 1;
    for (int leg = 0; leg < legs; leg++) {
      int fromCentre = inward ? legs - 1 - leg : leg;
      walk(headings[leg % 4], Math.min(fromCentre / 2 + 1, size - 1));
    }
    return builder.toMap();
  }

  /** Extends the path. Cells up to the meeting point forward, and the rest point back. */
  private void walk(int heading, int length) {
    for (int step = 0; step < length; step++) {
      int next = cell + heading;
      if (steps <= meeting) {
        builder.point(cell, next);
      }
      if (steps >= meeting) {
        builder.point(next, cell);
      }
      cell = next;
      steps++;
    }
  }
}
