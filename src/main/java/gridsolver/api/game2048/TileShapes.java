package gridsolver.api.game2048;

import gridsolver.api.Svg;

/** The look of 2048 tiles. Each value is defined once, and boards refer to it by {@link #id}. */
final class TileShapes {
  /** From one tile to the next; {@link #GAP} of it is empty. */
  static final int PITCH = 48;

  static final int GAP = 4;
  static final int SIDE = PITCH - GAP;

  /** By rank, from tile 1. They darken as tiles grow, so their order survives in grey. */
  private static final String[] FILLS = {
    "#ffffff", "#fff8dc", "#fdeeb0", "#fcdc86", "#fbc56c", "#f8aa63", "#f28f66", "#e97876",
    "#b93c69", "#98307a", "#742c85", "#4f2c86", "#2f3a86", "#1d4d74", "#14565a", "#26323f"
  };

  private static final int FIRST_DARK_RANK = 8;

  /** From 2^20 on, the digits would be too small to read. */
  private static final int FIRST_POWER_RANK = 20;

  private static final int[] FONT_SIZE_BY_DIGITS = {0, 21, 21, 18, 15, 13, 11};

  private TileShapes() {}

  static String id(long tile) {
    return "t" + Long.numberOfTrailingZeros(tile);
  }

  /** Defines the tiles whose values are the set bits of {@code tiles}. */
  static void define(Svg svg, long tiles) {
    for (long left = tiles; left != 0; left &= left - 1) {
      long tile = Long.lowestOneBit(left);
      int rank = Long.numberOfTrailingZeros(tile);
      boolean power = rank >= FIRST_POWER_RANK;
      String label = power ? "2<tspan dy='-8' font-size='14'>" + rank + "</tspan>" : "" + tile;
      int fontSize = FONT_SIZE_BY_DIGITS[power ? 1 : label.length()];
      // In grey, only the outline tells a pale tile from an empty cell.
      svg.add(
          """
          <g id='%s'><rect x='4' y='4' width='44' height='44' rx='5' fill='%s' stroke='%s' \
          stroke-opacity='.5'/><text x='26' y='%d' font-size='%d' font-weight='bold' \
          text-anchor='middle' fill='%s'>%s</text></g>
          """,
          id(tile),
          FILLS[Math.min(rank, FILLS.length - 1)],
          Svg.INK,
          26 + (fontSize + 1) / 3 + (power ? 2 : 0),
          fontSize,
          rank < FIRST_DARK_RANK ? Svg.INK : Svg.WHITE,
          label);
    }
  }

  /** A dark ring with a white lining, which shows against light and dark tiles alike. */
  static void ring(Svg svg, int left, int top, int side) {
    String square =
        "<rect x='%1$d' y='%2$d' width='%3$d' height='%3$d' rx='%4$d' fill='none' stroke='%5$s' stroke-width='3'/>";
    svg.add(square, left, top, side, 5, Svg.WHITE);
    svg.add(square, left - 2, top - 2, side + 4, 7, Svg.INK);
  }
}
