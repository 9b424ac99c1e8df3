package gridsolver.api.boards;

import gridsolver.api.picture.Svg;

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
      svg.open("g").set("id", id(tile)).children();
      svg.rect(GAP, GAP, SIDE, SIDE).set("rx", 5);
      svg.set("fill", FILLS[Math.min(rank, FILLS.length - 1)]);
      // In grey, only the outline tells a pale tile from an empty cell.
      svg.set("stroke", Svg.INK).set("stroke-opacity", ".5").end();
      svg.textAt(GAP + SIDE / 2, GAP + SIDE / 2 + (fontSize + 1) / 3 + (power ? 2 : 0));
      svg.set("font-size", fontSize).set("font-weight", "bold").set("text-anchor", "middle");
      svg.set("fill", rank < FIRST_DARK_RANK ? Svg.INK : Svg.WHITE).text(label, "text");
      svg.close("g").newLine();
    }
  }

  /** A dark ring with a white lining, which shows against light and dark tiles alike. */
  static void ring(Svg svg, int left, int top, int side) {
    svg.rect(left, top, side, side).set("rx", 5).set("fill", "none").stroke(Svg.WHITE, 3).end();
    svg.rect(left - 2, top - 2, side + 4, side + 4).set("rx", 7).set("fill", "none");
    svg.stroke(Svg.INK, 3).end();
  }
}
