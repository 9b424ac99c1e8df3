package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.generate.SeededRandom;
import java.util.List;

/** The boards that {@link BoardSearch} starts from, and the small changes that it makes to them. */
record Candidates(SeededRandom random, int moves) {
  private static final int TOP_RANK = 10;

  /** Where a climb starts. */
  enum Sort {
    SMALL,
    LARGE,
    STAGED
  }

  Board fresh(Sort sort) {
    if (sort == Sort.STAGED) {
      return StagedBoards.draw(random, moves);
    }
    if (sort == Sort.LARGE) {
      return random.nextBoolean()
          ? pulledApart(fresh(Sort.SMALL), 20)
          : TightBoards.find(random, random.between(9, 12), moves, 10);
    }
    int side = random.pick(moves <= 5 ? List.of(3, 4, 4, 5, 5, 6, 7) : List.of(4, 4, 5, 5, 5, 6));
    return random.nextBoolean()
        ? TightBoards.find(random, side, moves + random.nextInt(5) / 4, 10)
        : deepened(strewn(side));
  }

  /** What a board costs a program to run, on the scale of what a catch is worth. */
  double cost(Board board) {
    return board.rows() * board.rows() * (moves <= 5 ? 0.002 : 0.01);
  }

  /** Empty lines across the middle change no answer. */
  private static Board pulledApart(Board small, int side) {
    int half = small.rows() / 2;
    int gap = side - small.rows();
    long[][] tiles = new long[side][side];
    for (int row = 0; row < small.rows(); row++) {
      for (int column = 0; column < small.rows(); column++) {
        tiles[row < half ? row : row + gap][column < half ? column : column + gap] =
            small.tile(row, column);
      }
    }
    return Board.of(tiles);
  }

  /** Large tiles among lesser ones: bringing them together takes moves that merge nothing. */
  private Board strewn(int side) {
    byte[] ranks = new byte[side * side];
    int percent = random.between(40, 90);
    for (int cell = 0; cell < ranks.length; cell++) {
      ranks[cell] = (byte) (random.nextInt(100) < percent ? random.between(1, TOP_RANK - 2) : 0);
    }
    for (int tops = random.pick(List.of(2, 2, 5, 12, 24)); tops > 0; tops--) {
      ranks[random.nextInt(ranks.length)] = TOP_RANK;
    }
    return Grids.toBoard(ranks);
  }

  private Board deepened(Board start) {
    Board board = start;
    int depth = depth(board);
    for (int tried = 0; tried < 100 && depth < moves; tried++) {
      Board next = changed(board);
      int nextDepth = depth(next);
      if (nextDepth >= depth) {
        board = next;
        depth = nextDepth;
      }
    }
    return board;
  }

  /** How many moves the answer needs. */
  int depth(Board board) {
    return Solver.solve(board, moves).moves().size();
  }

  Board turned(Board board) {
    return BoardCatalogue.oriented(board, Long.toString(random.nextLong()));
  }

  Board changed(Board board) {
    long[][] tiles = board.toArray();
    int side = tiles.length;
    if (side > 3 && random.nextInt(10) == 0) {
      return without(board, random.nextInt(side), random.nextInt(side));
    }
    do {
      long[] row = tiles[random.nextInt(side)];
      long[] otherRow = tiles[random.nextInt(side)];
      int column = random.nextInt(side);
      int otherColumn = random.nextInt(side);
      long tile = row[column];
      switch (random.nextInt(9)) {
        case 5 -> row[column] = row[Math.floorMod(column + (random.nextBoolean() ? 1 : -1), side)];
        case 0 -> row[column] = 0;
        case 1, 2 -> row[column] = 1L << random.between(1, TOP_RANK);
        case 3 -> row[column] = otherRow[otherColumn];
        case 4 -> {
          // Splitting a tile keeps the sum, and adds a merge to the way.
          if (tile > 2) {
            row[column] = tile / 2;
            otherRow[otherColumn] = tile / 2;
          }
        }
        default -> {
          row[column] = otherRow[otherColumn];
          otherRow[otherColumn] = tile;
        }
      }
    } while (random.nextInt(3) == 0);
    Board changed = Board.of(tiles);
    return changed.largestTile() == 0 || changed.equals(board) ? changed(board) : changed;
  }

  private static Board without(Board board, int lostRow, int lostColumn) {
    long[][] tiles = new long[board.rows() - 1][board.rows() - 1];
    for (int row = 0; row < tiles.length; row++) {
      for (int column = 0; column < tiles.length; column++) {
        tiles[row][column] =
            board.tile(row < lostRow ? row : row + 1, column < lostColumn ? column : column + 1);
      }
    }
    Board smaller = Board.of(tiles);
    return smaller.largestTile() == 0 ? board : smaller;
  }
}
