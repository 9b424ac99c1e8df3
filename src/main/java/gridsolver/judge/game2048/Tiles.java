package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable square board that moves by any rule. A cell holds its tile's rank, or 0. */
public final class Tiles {
  /** Slides one line in place, toward its index 0. */
  @FunctionalInterface
  public interface LineRule {
    void slide(byte[] line);
  }

  private final int side;
  private final byte[] ranks;

  public Tiles(int side, byte[] ranks) {
    this.side = side;
    this.ranks = ranks;
  }

  public static Tiles of(Board board) {
    int side = board.rows();
    byte[] ranks = new byte[side * side];
    for (int cell = 0; cell < ranks.length; cell++) {
      long tile = board.tile(cell / side, cell % side);
      ranks[cell] = (byte) (tile == 0 ? 0 : Long.numberOfTrailingZeros(tile));
    }
    return new Tiles(side, ranks);
  }

  /** The cell, in reading order, that is {@code place} cells from the wall in a line of a move. */
  public static int cell(int side, Move move, int line, int place) {
    return switch (move) {
      case UP -> place * side + line;
      case DOWN -> (side - 1 - place) * side + line;
      case LEFT -> line * side + place;
      case RIGHT -> line * side + side - 1 - place;
    };
  }

  public Tiles move(Move move, LineRule rule) {
    byte[] moved = new byte[ranks.length];
    byte[] tiles = new byte[side];
    int stride = cell(side, move, 0, 1) - cell(side, move, 0, 0);
    for (int line = 0; line < side; line++) {
      int wall = cell(side, move, line, 0);
      for (int place = 0; place < side; place++) {
        tiles[place] = ranks[wall + place * stride];
      }
      rule.slide(tiles);
      for (int place = 0; place < side; place++) {
        moved[wall + place * stride] = tiles[place];
      }
    }
    return new Tiles(side, moved);
  }

  /** The board turned so that a move up on this one is {@code move} on that one. */
  public Tiles upAs(Move move) {
    byte[] turned = new byte[ranks.length];
    for (int cell = 0; cell < ranks.length; cell++) {
      turned[cell(side, move, cell % side, cell / side)] = ranks[cell];
    }
    return new Tiles(side, turned);
  }

  /** Rows become columns. */
  public Tiles transposed() {
    return upAs(Move.LEFT);
  }

  /** A quarter turn clockwise. */
  public Tiles rotated() {
    return upAs(Move.DOWN).transposed();
  }

  /** The largest tile that a merge in the next move can make; 0 if none can. */
  public long largestNextMerge() {
    int[] top = {0};
    LineRule watcher =
        line -> {
          LineRules.closeGaps(line);
          for (int place = 1; place < line.length; place++) {
            if (line[place] != 0 && line[place] == line[place - 1]) {
              top[0] = Math.max(top[0], line[place] + 1);
            }
          }
        };
    move(Move.UP, watcher);
    move(Move.LEFT, watcher);
    return tile(top[0]);
  }

  /** Python's {@code max(max(board))}. */
  public long largestOfTheRowThatSortsLast() {
    int last = 0;
    for (int start = side; start < ranks.length; start += side) {
      if (Arrays.compare(ranks, start, start + side, ranks, last, last + side) > 0) {
        last = start;
      }
    }
    return largest(last, last + side);
  }

  public long largest() {
    return largest(0, ranks.length);
  }

  private long largest(int start, int end) {
    int top = 0;
    for (int cell = start; cell < end; cell++) {
      top = Math.max(top, ranks[cell]);
    }
    return tile(top);
  }

  public int cells() {
    return ranks.length;
  }

  public Board toBoard() {
    long[][] tiles = new long[side][side];
    for (int cell = 0; cell < ranks.length; cell++) {
      tiles[cell / side][cell % side] = tile(ranks[cell]);
    }
    return Board.of(tiles);
  }

  private static long tile(int rank) {
    return rank == 0 ? 0 : 1L << rank;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tiles tiles && Arrays.equals(ranks, tiles.ranks);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(ranks);
  }
}
