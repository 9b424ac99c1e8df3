package gridsolver.generate;

import gridsolver.zones.ArrowMap;

/** Square maps whose loops are laid out on purpose. */
final class LoopMaps {
  private static final int MIN_BLOCK_SIDE = 3;

  private LoopMaps() {}

  /** Every cell is in a facing pair, but for one corner when the size is odd. */
  static ArrowMap pairs(SeededRandom random, int size) {
    MapBuilder builder = new MapBuilder(size, size);
    boolean odd = size % 2 == 1;
    // An odd map has a spare row and column, each on either edge.
    int top = odd ? random.nextInt(2) : 0;
    int left = odd ? random.nextInt(2) : 0;
    for (int row = top; row + 1 < size; row += 2) {
      for (int column = left; column + 1 < size; column += 2) {
        int cell = row * size + column;
        int along = random.nextBoolean() ? 1 : size;
        int across = size + 1 - along;
        builder.pair(cell, cell + along);
        builder.pair(cell + across, cell + across + along);
      }
    }
    if (odd) {
      int spareRow = top == 0 ? size - 1 : 0;
      int spareColumn = left == 0 ? size - 1 : 0;
      for (int offset = 0; offset + 1 < size; offset += 2) {
        int inRow = spareRow * size + left + offset;
        int inColumn = (top + offset) * size + spareColumn;
        builder.pair(inRow, inRow + 1);
        builder.pair(inColumn, inColumn + size);
      }
      builder.pointAnywhere(random, spareRow * size + spareColumn);
    }
    return builder.toMap();
  }

  /** Concentric loops, each turning either way. An odd map's centre joins the innermost. */
  static ArrowMap rings(SeededRandom random, int size) {
    MapBuilder builder = new MapBuilder(size, size);
    int[] clockwise = {1, size, -1, -size};
    int[] anticlockwise = {size, 1, -size, -1};
    for (int ring = 0; ring < size / 2; ring++) {
      int cell = ring * size + ring;
      for (int heading : random.nextBoolean() ? clockwise : anticlockwise) {
        for (int step = 0; step < size - 1 - 2 * ring; step++) {
          builder.point(cell, cell + heading);
          cell += heading;
        }
      }
    }
    if (size % 2 == 1) {
      builder.pointAnywhere(random, size * size / 2);
    }
    return builder.toMap();
  }

  /**
   * Blocks that each drain into a facing pair. No one walk covers a block, so in any order of
   * reading some tails end on cells that were walked before.
   */
  static ArrowMap lateTails(SeededRandom random, int size) {
    MapBuilder builder = new MapBuilder(size, size);
    for (int top = 0; top < size; ) {
      int height = blockSide(random, size, size - top);
      for (int left = 0; left < size; ) {
        int width = blockSide(random, size, size - left);
        drainBlock(random, builder, size, top * size + left, height, width);
        left += width;
      }
      top += height;
    }
    return builder.toMap();
  }

  private static int blockSide(SeededRandom random, int size, int room) {
    int side = random.between(MIN_BLOCK_SIDE, Math.max(MIN_BLOCK_SIDE, size / 2));
    return room - side < MIN_BLOCK_SIDE ? room : side;
  }

  private static void drainBlock(
      SeededRandom random, MapBuilder builder, int size, int corner, int height, int width) {
    int drainRow = random.nextInt(height);
    int drainColumn = random.nextInt(width);
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        int cell = corner + row * size + column;
        int down = Integer.signum(drainRow - row);
        int right = Integer.signum(drainColumn - column);
        if (down != 0 && (right == 0 || random.nextBoolean())) {
          builder.point(cell, cell + down * size);
        } else if (right != 0) {
          builder.point(cell, cell + right);
        } else {
          int step = random.nextBoolean() ? 1 : size;
          boolean atEdge = step == 1 ? column == 0 : row == 0;
          builder.point(cell, atEdge ? cell + step : cell - step);
        }
      }
    }
  }
}
