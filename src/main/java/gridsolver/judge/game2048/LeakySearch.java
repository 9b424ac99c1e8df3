package gridsolver.judge.game2048;

import gridsolver.game2048.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** A depth-first search in which one branch's moves leak into the next. */
public final class LeakySearch {
  /** What the next branch starts from, in place of its parent's board. */
  public enum Leak {
    /** One board is shared by all calls and never put back. */
    EVERYTHING,
    /** Each call gets a copy, but makes its four moves one after another on that copy. */
    SIBLINGS,
    /** The board is put back from a single backup, which deeper calls have overwritten. */
    SHARED_BACKUP,
    /** A loop plays every whole sequence, with no reset between them. */
    SEQUENCES
  }

  private record Call(Tiles tiles, int movesLeft) {}

  /** The board that a call leaves behind, and the largest tile that it saw. */
  private record Return(Tiles tiles, long largest) {}

  /** 4^6 sequences are soon played; a leaking board has long settled by then. */
  private static final int MAX_SEQUENCES = 4096;

  private final Leak leak;
  private final List<Move> order;
  private final Map<Call, Return> returns = new HashMap<>();

  private LeakySearch(Leak leak, List<Move> order) {
    this.leak = leak;
    this.order = order;
  }

  /** The answer of a program with this leak that tries the directions in this order. */
  public static OptionalLong largest(Tiles start, int moves, Leak leak, List<Move> order) {
    LeakySearch search = new LeakySearch(leak, order);
    if (leak == Leak.SEQUENCES) {
      return OptionalLong.of(search.playSequences(start, moves));
    }
    long largest = search.visit(start, moves).largest;
    return search.overgrown(start) ? OptionalLong.empty() : OptionalLong.of(largest);
  }

  /** All 24 orders of the directions. */
  public static List<List<Move>> orders() {
    List<List<Move>> orders = List.of(List.of());
    for (Move move : ExhaustiveSearch.MOVES) {
      List<List<Move>> longer = new ArrayList<>();
      for (List<Move> order : orders) {
        for (int place = order.size(); place >= 0; place--) {
          List<Move> grown = new ArrayList<>(order);
          grown.add(place, move);
          longer.add(grown);
        }
      }
      orders = longer;
    }
    return orders;
  }

  private Return visit(Tiles tiles, int movesLeft) {
    if (movesLeft == 0 || overgrown(tiles)) {
      return new Return(tiles, tiles.largest());
    }
    Call call = new Call(tiles, movesLeft);
    Return known = returns.get(call);
    if (known != null) {
      return known;
    }
    Tiles current = tiles;
    long largest = 0;
    for (Move move : order) {
      Tiles moved = ExhaustiveSearch.moveCorrectly(current, move);
      Return below = visit(moved, movesLeft - 1);
      largest = Math.max(largest, below.largest);
      if (leak == Leak.SIBLINGS) {
        current = moved;
      } else if (leak == Leak.EVERYTHING || movesLeft > 1) {
        current = below.tiles;
      }
    }
    Return result = new Return(current, largest);
    returns.put(call, result);
    return result;
  }

  private long playSequences(Tiles start, int moves) {
    Tiles current = start;
    for (long sequence = 0; sequence < Math.min(MAX_SEQUENCES, 1L << (2 * moves)); sequence++) {
      for (int digit = moves - 1; digit >= 0; digit--) {
        current =
            ExhaustiveSearch.moveCorrectly(current, order.get((int) (sequence >> (2 * digit)) & 3));
      }
    }
    return current.largest();
  }

  private boolean overgrown(Tiles tiles) {
    return returns.size() > ExhaustiveSearch.MAX_CELLS_HELD / tiles.cells();
  }
}
