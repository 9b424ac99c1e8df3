package gridsolver.api.game2048;

import static gridsolver.api.Svg.MARGIN;

import gridsolver.api.Svg;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.List;

/** Draws a game of 2048 as a strip of boards, each led by the move that made it. */
public final class BoardSvg {
  /** From one tile to the next; {@link #GAP} of it is empty. */
  static final int PITCH = 48;

  private static final int GAP = 4;
  private static final int SIDE = PITCH - GAP;

  /** By rank, from tile 1. They darken as tiles grow, so their order survives in grey. */
  private static final String[] FILLS = {
    "#ffffff", "#fff8dc", "#fdeeb0", "#fcdc86", "#fbc56c", "#f8aa63", "#f28f66", "#e97876",
    "#b93c69", "#98307a", "#742c85", "#4f2c86", "#2f3a86", "#1d4d74", "#14565a", "#26323f"
  };

  private static final int FIRST_DARK_RANK = 8;

  /** From 2^20 on, the digits would be too small to read. */
  private static final int FIRST_POWER_RANK = 20;

  private static final int[] FONT_SIZE_BY_DIGITS = {0, 21, 21, 18, 15, 13, 11};

  private static final int STRIP_WIDTH = 1100;
  private static final int MOVE_WIDTH = 72;
  private static final int MOVE_HEIGHT = 76;
  private static final int LINE_GAP = 20;
  private static final int FOOTER_HEIGHT = 32;

  // Upper bounds, in bytes. The fixed part covers the definitions and a ring on every other cell.
  private static final int FIXED_BYTES = 100_000;
  private static final int BOARD_BYTES = 650;
  private static final int ROW_BYTES = 40;
  private static final int TILE_BYTES = 27;

  private final Replay replay;
  private final int boardWidth;
  private final int boardHeight;

  private BoardSvg(Board start, List<Move> moves) {
    replay = new Replay(start, moves);
    boardWidth = start.columns() * PITCH + GAP;
    boardHeight = start.rows() * PITCH + GAP;
  }

  /** Whether any game of this many moves from this board is drawn in at most 4 MB. */
  public static boolean fits(Board start, int moves) {
    // No move adds a tile, so the first board is the costliest.
    long bytes = BOARD_BYTES + (long) start.rows() * ROW_BYTES;
    for (long[] row : start.toArray()) {
      for (long tile : row) {
        bytes += tile == 0 ? 0 : TILE_BYTES;
      }
    }
    return FIXED_BYTES + bytes * (moves + 1L) <= Svg.MAX_BYTES;
  }

  /** With no moves this is the board alone, which gives no solution away. */
  public static String draw(Board start, List<Move> moves) {
    BoardSvg image = new BoardSvg(start, moves);
    return moves.isEmpty() ? image.loneBoard() : image.strip(PlayAnswer.letters(moves));
  }

  private String loneBoard() {
    Svg svg = begin(boardWidth, boardHeight, "");
    drawBoard(svg, 0, MARGIN, MARGIN);
    return svg.finish();
  }

  private String strip(String letters) {
    int stepWidth = MOVE_WIDTH + boardWidth;
    int stepHeight = Math.max(boardHeight, MOVE_HEIGHT);
    int perLine = Replay.perLine(replay.steps(), STRIP_WIDTH / stepWidth);
    int lines = (replay.steps() - 1) / perLine + 1;
    int stripHeight = lines * (stepHeight + LINE_GAP) - LINE_GAP;
    int width = Math.max(perLine * stepWidth, MOVE_WIDTH + 28 + Svg.widthOf(replay.outcome()));
    String description = " Moves: " + letters + ". " + replay.outcome();
    Svg svg = begin(width, stripHeight + FOOTER_HEIGHT, description);
    for (int step = 0; step < replay.steps(); step++) {
      int left = MARGIN + step % perLine * stepWidth;
      int middle = MARGIN + step / perLine * (stepHeight + LINE_GAP) + stepHeight / 2;
      drawMove(svg, step, left + MOVE_WIDTH / 2, middle);
      drawBoard(svg, step, left + MOVE_WIDTH, middle - boardHeight / 2);
    }
    drawOutcome(svg, MARGIN + MOVE_WIDTH, MARGIN + stripHeight + FOOTER_HEIGHT);
    return svg.finish();
  }

  private Svg begin(int width, int height, String moves) {
    Board start = replay.board(0);
    String description = "A board of " + start.rows() + " x " + start.columns() + " cells." + moves;
    Svg svg = new Svg(width + 2 * MARGIN, height + 2 * MARGIN, "2048", description);
    svg.add(
        """
        <defs><pattern id='cells' patternUnits='userSpaceOnUse' width='48' height='48'>\
        <rect x='4' y='4' width='44' height='44' rx='5' fill='#eceef2'/></pattern><g id='ring'>\
        """);
    drawRing(svg, GAP, GAP, SIDE);
    defineTiles(svg.add("</g>\n"), tilesInPlay());
    return svg.add("</defs>\n");
  }

  /** Tiles are powers of two, so one number holds the set of them. */
  private long tilesInPlay() {
    long tiles = 0;
    for (int step = 0; step < replay.steps(); step++) {
      for (long[] row : replay.board(step).toArray()) {
        for (long tile : row) {
          tiles |= tile;
        }
      }
    }
    return tiles;
  }

  private void drawMove(Svg svg, int step, int centre, int middle) {
    svg.groupAt(centre, middle).add("<g text-anchor='middle'>");
    if (step == 0) {
      svg.add("<text x='0' y='5' font-weight='bold'>Start</text></g></g>\n");
      return;
    }
    svg.add(
        """
        <text x='0' y='-23' fill='%s'>%s</text>\
        <path d='M-14-4H1v-8L15 0 1 12V4h-15z' transform='rotate(%d)'/>\
        <text x='0' y='32' font-weight='bold'>%s</text></g></g>
        """,
        Svg.SOFT_INK,
        step < 100 ? "Move " + step : step,
        Svg.rotation(replay.moveInto(step).letter()),
        replay.moveName(step));
  }

  private void drawBoard(Svg svg, int step, int left, int top) {
    Board board = replay.board(step);
    svg.groupAt(left, top);
    svg.add(
        """
        <rect x='0' y='0' width='%1$d' height='%2$d' rx='8' fill='#d8dce3'/>\
        <rect x='0' y='0' width='%1$d' height='%2$d' fill='url(#cells)'/>
        """,
        boardWidth, boardHeight);
    for (int row = 0; row < board.rows(); row++) {
      svg.groupAt(0, row * PITCH);
      for (int column = 0; column < board.columns(); column++) {
        if (board.tile(row, column) != 0) {
          svg.use(tileId(board.tile(row, column)), column * PITCH);
        }
        if (replay.isLargestTileMadeAt(step, row, column)) {
          svg.use("ring", column * PITCH);
        }
      }
      svg.add("</g>\n");
    }
    svg.add("</g>");
  }

  private void drawOutcome(Svg svg, int left, int bottom) {
    int indent = 0;
    if (replay.makesLargestTile()) {
      drawRing(svg, left + 4, bottom - 15, 13);
      indent = 28;
    }
    svg.add("<text x='%d' y='%d'>%s</text>", left + indent, bottom - 4, replay.outcome());
  }

  /** Each tile value is defined once, and boards refer to it by this id. */
  private static String tileId(long tile) {
    return "t" + Long.numberOfTrailingZeros(tile);
  }

  /** Defines the tiles whose values are the set bits of {@code tiles}. */
  private static void defineTiles(Svg svg, long tiles) {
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
          tileId(tile),
          FILLS[Math.min(rank, FILLS.length - 1)],
          Svg.INK,
          26 + (fontSize + 1) / 3 + (power ? 2 : 0),
          fontSize,
          rank < FIRST_DARK_RANK ? Svg.INK : Svg.WHITE,
          label);
    }
  }

  /** A dark ring with a white lining, which shows against light and dark tiles alike. */
  private static void drawRing(Svg svg, int left, int top, int side) {
    String square =
        "<rect x='%1$d' y='%2$d' width='%3$d' height='%3$d' rx='%4$d' fill='none' stroke='%5$s' stroke-width='3'/>";
    svg.add(square, left, top, side, 5, Svg.WHITE);
    svg.add(square, left - 2, top - 2, side + 4, 7, Svg.INK);
  }
}
