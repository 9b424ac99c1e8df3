package gridsolver.api.game2048;

import static gridsolver.api.Svg.MARGIN;
import static gridsolver.api.game2048.TileShapes.GAP;
import static gridsolver.api.game2048.TileShapes.PITCH;
import static gridsolver.api.game2048.TileShapes.SIDE;

import gridsolver.api.Svg;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.List;

/** Draws a game of 2048 as a strip of boards, each led by the move that made it. */
public final class BoardSvg {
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
  private final int rows;
  private final int columns;
  private final int boardWidth;
  private final int boardHeight;

  private BoardSvg(Board start, List<Move> moves) {
    replay = new Replay(start, moves);
    rows = start.rows();
    columns = start.columns();
    boardWidth = columns * PITCH + GAP;
    boardHeight = rows * PITCH + GAP;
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
    BoardSvg picture = new BoardSvg(start, moves);
    return moves.isEmpty() ? picture.loneBoard() : picture.strip();
  }

  private String loneBoard() {
    Svg svg = begin(boardWidth, boardHeight, "");
    drawBoard(svg, 0, MARGIN, MARGIN);
    return svg.finish();
  }

  private String strip() {
    int stepWidth = MOVE_WIDTH + boardWidth;
    int stepHeight = Math.max(boardHeight, MOVE_HEIGHT);
    int perLine = replay.stepsPerLine(STRIP_WIDTH / stepWidth);
    int lines = (replay.steps() - 1) / perLine + 1;
    int stripHeight = lines * (stepHeight + LINE_GAP) - LINE_GAP;
    int width = Math.max(perLine * stepWidth, MOVE_WIDTH + 28 + Svg.widthOf(replay.outcome()));
    Svg svg = begin(width, stripHeight + FOOTER_HEIGHT, describeMoves());
    for (int step = 0; step < replay.steps(); step++) {
      int left = MARGIN + step % perLine * stepWidth;
      int middle = MARGIN + step / perLine * (stepHeight + LINE_GAP) + stepHeight / 2;
      drawMove(svg, step, left + MOVE_WIDTH / 2, middle);
      drawBoard(svg, step, left + MOVE_WIDTH, middle - boardHeight / 2);
    }
    drawOutcome(svg, MARGIN + MOVE_WIDTH, MARGIN + stripHeight + FOOTER_HEIGHT);
    return svg.finish();
  }

  private String describeMoves() {
    StringBuilder letters = new StringBuilder();
    for (int step = 1; step < replay.steps(); step++) {
      letters.append(replay.moveInto(step).letter());
    }
    return " Moves: " + letters + ". " + replay.outcome();
  }

  private Svg begin(int width, int height, String moves) {
    String description = "A board of " + rows + " x " + columns + " cells." + moves;
    Svg svg = new Svg(width + 2 * MARGIN, height + 2 * MARGIN, "2048", description);
    svg.add(
        """
        <defs><pattern id='cells' patternUnits='userSpaceOnUse' width='48' height='48'>\
        <rect x='4' y='4' width='44' height='44' rx='5' fill='#eceef2'/></pattern><g id='ring'>\
        """);
    TileShapes.ring(svg, GAP, GAP, SIDE);
    TileShapes.define(svg.add("</g>\n"), tilesInPlay());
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
        degrees(replay.moveInto(step)),
        replay.moveName(step));
  }

  private static int degrees(Move move) {
    return switch (move) {
      case RIGHT -> 0;
      case DOWN -> 90;
      case LEFT -> 180;
      case UP -> 270;
    };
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
    for (int row = 0; row < rows; row++) {
      svg.groupAt(0, row * PITCH);
      for (int column = 0; column < columns; column++) {
        if (board.tile(row, column) != 0) {
          svg.use(TileShapes.id(board.tile(row, column)), column * PITCH);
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
      TileShapes.ring(svg, left + 4, bottom - 15, 13);
      indent = 28;
    }
    svg.add("<text x='%d' y='%d'>%s</text>", left + indent, bottom - 4, replay.outcome());
  }
}
