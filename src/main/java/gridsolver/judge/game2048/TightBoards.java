package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.generate.SeededRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Generates tight boards: the answer needs every move, and few sequences reach it. On a random
 * board a wrong slide rarely changes the answer, since another sequence also reaches it.
 *
 * <p>Tiles without values play random moves, and neighbours merge at random. Each surviving tile is
 * then a tree of merges, and a value for its root fixes the values of the starting tiles. Tiles
 * that are equal by chance can spoil the plan, so each board is solved to see how tight it is.
 */
final class TightBoards {
  /** A move that the answer does not need is worse than any number of other ways to play. */
  private static final int UNUSED_MOVE_COST = 1000;

  /** A starting tile, or the merge of two others. */
  private static final class Tile {
    int cell;
    List<Tile> parts = List.of();
    int rank;

    /** The most merges, and the fewest, between this tile and a starting tile. */
    int height;

    int minHeight;

    /** A tile whose value this one should share, to make a run of three. */
    @Nullable Tile sameAs;

    Tile(int cell) {
      this.cell = cell;
    }

    Tile(Tile near, Tile far) {
      parts = List.of(near, far);
      height = Math.max(near.height, far.height) + 1;
      minHeight = Math.min(near.minHeight, far.minHeight) + 1;
    }
  }

  private final SeededRandom random;
  private final int side;
  private final int sideMergePercent;
  private @Nullable Tile[] cells;
  private int tallest;

  private TightBoards(SeededRandom random, int side, int moves) {
    this.random = random;
    this.side = side;
    sideMergePercent = random.between(0, Math.max(10, 200 / Math.max(4, moves)));
    cells = new Tile[side * side];
    int fillPercent = random.between(40, 100);
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = chance(fillPercent) ? new Tile(cell) : null;
    }
    int surelyFilled = random.nextInt(cells.length);
    cells[surelyFilled] = new Tile(surelyFilled);
  }

  /** The tightest of {@code tries} generated boards. */
  static Board find(SeededRandom random, int side, int moves, int tries) {
    Board best = build(random, side, moves);
    int minSlack = slack(best, moves);
    for (int tried = 1; tried < tries && minSlack > 0; tried++) {
      Board board = build(random, side, moves);
      int slack = slack(board, moves);
      best = slack < minSlack ? board : best;
      minSlack = Math.min(minSlack, slack);
    }
    return best;
  }

  /** Counts the other moves along the solution that also win, except at the last move. */
  private static int slack(Board board, int moves) {
    Solution solution = Solver.solve(board, moves);
    List<Move> way = solution.moves();
    if (way.size() < moves) {
      return UNUSED_MOVE_COST * (moves - way.size());
    }
    int slack = 0;
    Board current = board;
    for (int made = 1; made < moves; made++) {
      Move winning = way.get(made - 1);
      // The solver's way is the first in the order of moves, so only later ones can also win.
      for (Move other : Grids.MOVES) {
        if (other.compareTo(winning) > 0
            && Solver.solve(current.play(other), moves - made).answer() == solution.answer()) {
          slack++;
        }
      }
      current = current.play(winning);
    }
    return slack;
  }

  /** A legal board that is likely to need {@code moves} moves. */
  private static Board build(SeededRandom random, int side, int moves) {
    TightBoards builder = new TightBoards(random, side, moves);
    int quietPercent = random.nextBoolean() ? 0 : 25;
    for (int made = 0; made < moves; made++) {
      builder.play(random.pick(Grids.MOVES), !builder.chance(quietPercent));
    }
    return builder.fillIn();
  }

  private void play(Move move, boolean merging) {
    @Nullable Tile[] moved = new Tile[cells.length];
    // One merge of a tallest tile in each move keeps the game from being won sooner.
    int toGrow = merging ? tallest : -1;
    int firstLine = random.nextInt(side);
    for (int lines = 0; lines < side; lines++) {
      int line = (firstLine + lines) % side;
      int filled = 0;
      Tile waiting = null;
      Tile justMerged = null;
      for (int place = 0; place < side; place++) {
        Tile tile = cells[Grids.cell(side, side, move, line, place)];
        if (tile == null) {
          continue;
        }
        int height = waiting == null ? -2 : Math.max(waiting.height, tile.height);
        boolean grows = height == toGrow && (height > 0 || chance(40));
        if (waiting != null
            && (grows || (merging && height < tallest && chance(sideMergePercent)))) {
          moved[Grids.cell(side, side, move, line, filled - 1)] = new Tile(waiting, tile);
          toGrow = grows ? -1 : toGrow;
          tallest = Math.max(tallest, height + 1);
          justMerged = tile;
          waiting = null;
        } else {
          tile.sameAs = justMerged != null && chance(50) ? justMerged : tile.sameAs;
          moved[Grids.cell(side, side, move, line, filled++)] = tile;
          justMerged = null;
          waiting = tile;
        }
      }
    }
    cells = moved;
  }

  private Board fillIn() {
    byte[] ranks = new byte[cells.length];
    int top = 0;
    for (Tile tile : cells) {
      if (tile != null && tile.height == tallest && top == 0) {
        int min = tile.height + 1;
        top = random.between(min, Math.max(min, Grids.MAX_RANK + tile.minHeight));
        assign(tile, top, ranks);
      }
    }
    // The lower the other tiles, the longer the winner is the board's largest tile.
    int ceiling = Math.max(1, top - random.between(1, Math.max(1, top / 2)));
    for (Tile tile : cells) {
      if (tile != null && tile.rank == 0) {
        int min = tile.height + 1;
        int wanted = tile.sameAs == null ? 0 : tile.sameAs.rank;
        int rank = wanted >= min ? wanted : random.between(min, Math.max(min, ceiling));
        assign(tile, rank, ranks);
      }
    }
    return Grids.toBoard(ranks);
  }

  private static void assign(Tile tile, int rank, byte[] ranks) {
    tile.rank = rank;
    tile.parts.forEach(part -> assign(part, rank - 1, ranks));
    if (tile.parts.isEmpty()) {
      ranks[tile.cell] = (byte) Math.min(rank, Grids.MAX_RANK);
    }
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }
}
