package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.DirectionCuts.range;
import static gridsolver.judge.game2048.mutants.Position.tile;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.game2048.DepthFirstSearch;
import java.util.List;
import java.util.function.ToIntFunction;

/** Programs that are wrong around their search: in depth, types, sizes, guesses and the answer. */
final class Shortcuts {
  private Shortcuts() {}

  static void addTo(BoardMutants all) {
    depth(all, "a move too few", "", game -> game.moves - 1);
    depth(all, "a move too many", "", game -> game.moves + 1);
    depth(all, "no more moves than tiles", "", game -> Math.min(game.moves, game.start.tiles - 1));
    for (int more : range(0, all.moves <= 5 ? 1 : 5)) {
      depth(
          all,
          "moves limited by the side",
          more,
          game -> Math.min(game.moves, game.start.side + more));
    }
    for (int side : List.of(4, 10, 15, 19)) {
      depth(
          all,
          "a move too few on large boards",
          side,
          game -> game.moves - (game.start.side > side ? 1 : 0));
    }
    for (int tiles : List.of(10, 20, 50, 100, 200)) {
      depth(
          all,
          "a move too few on crowded boards",
          tiles,
          game -> game.moves - (game.start.tiles > tiles ? 1 : 0));
    }
    for (int rank : range(10, all.moves <= 5 ? 14 : 17)) {
      all.add("stops at a tile, or overflows past it", tile(rank), false, game -> game.goal > rank);
    }
    for (int gains : range(1, all.moves - 1)) {
      all.add(
          "stops after some doublings", gains, false, game -> game.goal > game.start.top + gains);
    }
    all.add(
        "stops at half the sum",
        "",
        false,
        game -> tile(game.goal) == game.start.sum() && game.goal > game.start.top + 1);
    all.add("best tile starts at 4", "", false, game -> game.goal == 1);
    all.add(
        "best tile starts at 4",
        "but for side 1",
        false,
        game -> game.goal == 1 && game.start.side > 1);
    all.add(
        "counts only merged tiles",
        "",
        false,
        game -> game.goal == game.start.top && game.start.sum() < 2 * tile(game.goal));
    all.add(
        "counts only boards that a move changed",
        "but for side 1",
        false,
        game ->
            game.start.side > 1
                && range(0, 3).stream()
                    .allMatch(move -> game.after(game.start, move).equals(game.start)));
    for (int view : range(0, 7)) {
      all.add(
          "takes the largest row's largest tile",
          view,
          true,
          game -> !shows(game, game.start, game.moves, board -> topOfLastRow(board, view)));
      all.add(
          "looks for the answer without two edges",
          view,
          true,
          game ->
              game.start.side > 1
                  && !shows(game, game.start, game.moves, board -> topInside(board, view)));
    }
    for (int size : List.of(10, 16, 19)) {
      for (int view : List.of(0, 2, 4, 6)) {
        all.add(
            "loses the lines past its array",
            size + " view " + view,
            true,
            game ->
                game.start.side > size
                    && differs(game, (row, rank) -> row >= size ? 0 : rank, view));
      }
    }
    for (int below : range(1, all.moves - 1)) {
      all.add(
          "drops tiles far below the largest",
          below,
          true,
          game -> differs(game, (row, rank) -> rank < game.start.top - below ? 0 : rank, 0));
    }
    for (int games : all.moves <= 5 ? List.of(100, 300, 1000) : List.of(1000, 10_000, 30_000)) {
      all.add("plays random games", games, true, game -> !winsByLuck(game, games));
    }
    for (DepthFirstSearch.Leak leak : DepthFirstSearch.Leak.values()) {
      for (DepthFirstSearch search : DepthFirstSearch.inEveryOrder(all.moves)) {
        all.add(
            "does not put the board back: " + leak,
            search.order(),
            true,
            game ->
                game.start.side <= 6
                    && search.leaking(game.board, leak).orElse(tile(game.goal)) != tile(game.goal));
      }
    }
  }

  private interface Reading {
    int rank(int row, int rank);
  }

  private static void depth(
      BoardMutants all, String family, Object variant, ToIntFunction<Game> moves) {
    all.add(
        family,
        variant,
        true,
        game ->
            moves.applyAsInt(game) != game.moves
                && Solver.solve(game.board, moves.applyAsInt(game)).answer() != tile(game.goal));
  }

  private static boolean differs(Game game, Reading reading, int view) {
    int side = game.start.side;
    long[][] tiles = new long[side][side];
    for (int cell = 0; cell < side * side; cell++) {
      int row = cell / side;
      tiles[row][cell % side] = tile(reading.rank(row, game.start.rank(view, row, cell % side)));
    }
    return Solver.solve(Board.of(tiles), game.moves).answer() != tile(game.goal);
  }

  /** Whether a program that reads this from each board ever reads the answer. */
  private static boolean shows(Game game, Position board, int left, ToIntFunction<Position> read) {
    boolean shown = read.applyAsInt(board) == game.goal;
    for (int direction = 0;
        direction < 4 && !shown && left > 0 && game.wins(board, left);
        direction++) {
      Position next = game.after(board, direction);
      shown = !next.equals(board) && shows(game, next, left - 1, read);
    }
    return shown;
  }

  /** Python's {@code max(max(board))}. */
  private static int topOfLastRow(Position board, int view) {
    int last = 0;
    for (int row = 1; row < board.side; row++) {
      int order = 0;
      for (int column = 0; column < board.side && order == 0; column++) {
        order = board.rank(view, row, column) - board.rank(view, last, column);
      }
      last = order > 0 ? row : last;
    }
    int top = 0;
    for (int column = 0; column < board.side; column++) {
      top = Math.max(top, board.rank(view, last, column));
    }
    return top;
  }

  private static int topInside(Position board, int view) {
    int top = 0;
    for (int row = 1; row < board.side; row++) {
      for (int column = 1; column < board.side; column++) {
        top = Math.max(top, board.rank(view, row, column));
      }
    }
    return top;
  }

  private static boolean winsByLuck(Game game, int games) {
    SeededRandom random = new SeededRandom(game.board.toString());
    for (int played = 0; played < games; played++) {
      Position board = game.start;
      for (int left = game.moves; left > 0 && game.wins(board, left); left--) {
        board = game.after(board, random.nextInt(4));
      }
      if (board.top >= game.goal) {
        return true;
      }
    }
    return false;
  }
}
