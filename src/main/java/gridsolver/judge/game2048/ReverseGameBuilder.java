package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes a board around a game, so that many tiles flow into its largest one.
 *
 * <p>Tiles without values play random moves, and neighbours merge by lot. Each surviving tile is
 * then a tree of merges, and a value for its root fixes the values of the tiles that it grew from.
 * Chance equalities can spoil the plan, so callers solve the board to learn what they got.
 */
final class ReverseGameBuilder {
  private static final int TOP_RANK = 10;

  /** A tile of the start, or the merge of two others. */
  private static final class Tile {
    final int cell;
    final @Nullable Tile near;
    final @Nullable Tile far;

    /** The most merges, and the fewest, between this tile and a tile of the start. */
    final int height;

    final int shallowest;

    /** A tile whose value this one should share, to make a run of three. */
    @Nullable Tile twin;

    int rank;

    Tile(int cell) {
      this.cell = cell;
      near = null;
      far = null;
      height = 0;
      shallowest = 0;
    }

    Tile(Tile near, Tile far) {
      cell = -1;
      this.near = near;
      this.far = far;
      height = Math.max(near.height, far.height) + 1;
      shallowest = Math.min(near.shallowest, far.shallowest) + 1;
    }
  }

  private final SeededRandom random;
  private final int side;
  private final int sideMergePercent;
  private @Nullable Tile[] cells;
  private int tallest;

  private ReverseGameBuilder(SeededRandom random, int side, int moves) {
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

  /** A legal board that is likely to need {@code moves} moves. */
  static Board weave(SeededRandom random, int side, int moves) {
    ReverseGameBuilder weaver = new ReverseGameBuilder(random, side, moves);
    int quietPercent = random.nextBoolean() ? 0 : 25;
    for (int made = 0; made < moves; made++) {
      weaver.play(random.pick(ExhaustiveSearch.MOVES), !weaver.chance(quietPercent));
    }
    return weaver.fillIn();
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
        Tile tile = cells[Tiles.cell(side, move, line, place)];
        if (tile == null) {
          continue;
        }
        int height = waiting == null ? -2 : Math.max(waiting.height, tile.height);
        boolean grows = height == toGrow && (height > 0 || chance(40));
        if (waiting != null
            && (grows || (merging && height < tallest && chance(sideMergePercent)))) {
          moved[Tiles.cell(side, move, line, filled - 1)] = new Tile(waiting, tile);
          toGrow = grows ? -1 : toGrow;
          tallest = Math.max(tallest, height + 1);
          justMerged = tile;
          waiting = null;
        } else {
          tile.twin = justMerged != null && chance(50) ? justMerged : tile.twin;
          moved[Tiles.cell(side, move, line, filled++)] = tile;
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
        int least = tile.height + 1;
        top = random.between(least, Math.max(least, TOP_RANK + tile.shallowest));
        assign(tile, top, ranks);
      }
    }
    // The lower the other tiles, the longer the winner is the board's largest tile.
    int ceiling = Math.max(1, top - random.between(1, Math.max(1, top / 2)));
    for (Tile tile : cells) {
      if (tile != null && tile.rank == 0) {
        int least = tile.height + 1;
        int wanted = tile.twin == null ? 0 : tile.twin.rank;
        int rank = wanted >= least ? wanted : random.between(least, Math.max(least, ceiling));
        assign(tile, rank, ranks);
      }
    }
    return new Tiles(side, ranks).toBoard();
  }

  private static void assign(Tile tile, int rank, byte[] ranks) {
    tile.rank = rank;
    if (tile.near != null && tile.far != null) {
      assign(tile.near, rank - 1, ranks);
      assign(tile.far, rank - 1, ranks);
    } else {
      ranks[tile.cell] = (byte) Math.min(rank, TOP_RANK);
    }
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }
}
