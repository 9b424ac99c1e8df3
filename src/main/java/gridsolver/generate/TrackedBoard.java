package gridsolver.generate;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A square board whose tiles remember the cells that they started in. It repeats the slide rule,
 * since {@link Board#play} does not say where a tile came from.
 */
final class TrackedBoard {
  static final class Tile {
    final List<Integer> origins = new ArrayList<>();
    int rank;
  }

  private final int size;
  private final @Nullable Tile[] cells;

  TrackedBoard(int size) {
    this.size = size;
    cells = new Tile[size * size];
  }

  void put(int cell, int rank) {
    Tile tile = new Tile();
    tile.rank = rank;
    tile.origins.add(cell);
    cells[cell] = tile;
  }

  /** The tiles in line with the one that started at {@code origin}, from the move's wall. */
  List<Tile> lineThrough(int origin, Move move) {
    for (int line = 0; line < size; line++) {
      List<Tile> tiles = tilesOf(move, line);
      if (indexOf(origin, tiles) >= 0) {
        return tiles;
      }
    }
    throw new IllegalArgumentException("No tile started at cell " + origin);
  }

  static int indexOf(int origin, List<Tile> tiles) {
    for (int index = 0; index < tiles.size(); index++) {
      if (tiles.get(index).origins.contains(origin)) {
        return index;
      }
    }
    return -1;
  }

  void play(Move move) {
    for (int line = 0; line < size; line++) {
      List<Tile> tiles = tilesOf(move, line);
      int next = 0;
      for (int place = 0; place < size; place++) {
        Tile tile = next < tiles.size() ? tiles.get(next++) : null;
        if (tile != null && next < tiles.size() && tiles.get(next).rank == tile.rank) {
          tile.origins.addAll(tiles.get(next++).origins);
          tile.rank++;
        }
        cells[cellAt(move, line, place)] = tile;
      }
    }
  }

  private List<Tile> tilesOf(Move move, int line) {
    List<Tile> tiles = new ArrayList<>();
    for (int place = 0; place < size; place++) {
      Tile tile = cells[cellAt(move, line, place)];
      if (tile != null) {
        tiles.add(tile);
      }
    }
    return tiles;
  }

  private int cellAt(Move move, int line, int place) {
    int along = move == Move.UP || move == Move.LEFT ? place : size - 1 - place;
    return move == Move.UP || move == Move.DOWN ? along * size + line : line * size + along;
  }
}
