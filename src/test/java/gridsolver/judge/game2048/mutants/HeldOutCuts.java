package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.DirectionCuts.range;
import static gridsolver.judge.game2048.mutants.Position.tile;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Wrong programs that the hunt never sees. One that it is given must move to another class. */
final class HeldOutCuts {
  private HeldOutCuts() {}

  static void addTo(BoardMutants all) {
    addDirections(all);
    addDeadEnds(all);
    addBounds(all);
    addMemos(all);
    SlideRules.heldOut().forEach((name, rule) -> WrongSlides.addDirections(all, name, rule));
  }

  private static void addDirections(BoardMutants all) {
    for (String pair : List.of("UL", "UR", "DL", "DR")) {
      all.cut("starts with two directions only", pair, way -> way.made == 1 && !isLast(way, pair));
      all.cut(
          "ends with two moves of two directions",
          pair,
          way -> way.left() < 2 && !isLast(way, pair));
      all.cut(
          "needs a merge in two directions",
          pair,
          way -> !way.merged(way.made) && isLast(way, pair));
    }
    for (int axis : List.of(0, 1)) {
      all.cut(
          "puts one axis first after no merge",
          axis,
          way ->
              way.made > 1
                  && way.last() / 2 == axis
                  && way.direction(way.made - 1) / 2 != axis
                  && !way.merged(way.made - 1));
      all.cut(
          "has a fixed axis at every other depth",
          axis,
          way -> way.made % 2 == 0 && way.last() / 2 == axis);
    }
    all.cut(
        "ends on two axes",
        "",
        way -> way.left() == 0 && way.last() / 2 == way.direction(way.made - 1) / 2);
    all.cut(
        "never returns to its first direction",
        "",
        way -> way.made > 1 && way.left() > 0 && way.last() == way.direction(1));
    all.cut(
        "never goes round",
        "",
        way ->
            way.made > 3
                && range(way.made - 3, way.made).stream().map(way::direction).distinct().count()
                    == 4);
    all.cut(
        "repeats a move only for a gain",
        "",
        way -> way.made > 1 && way.last() == way.direction(way.made - 1) && !way.gained(way.made));
    all.cut(
        "stays on an axis only after two merges",
        "",
        way ->
            way.made > 1
                && way.last() / 2 == way.direction(way.made - 1) / 2
                && merges(way, way.made - 1) < 2);
  }

  private static void addDeadEnds(BoardMutants all) {
    for (int patience : range(1, 3)) {
      all.cut(
          "gives up on boards with no equal neighbours",
          patience,
          way -> way.left() > 0 && way.run(step -> !hasPair(way.board(step), 1)) >= patience);
      all.cut(
          "gives up on boards with no equal tiles in a line",
          patience,
          way ->
              way.left() > 0
                  && way.run(step -> !hasPair(way.board(step), way.board().side)) >= patience);
      all.cut(
          "gives up after moves of one merge at most",
          patience + 1,
          way -> way.left() > 0 && way.run(step -> merges(way, step) < 2) > patience);
      all.cut(
          "gives up while the largest tile stands still",
          patience + 1,
          way ->
              way.run(
                      step ->
                          !way.gained(step)
                              && topCell(way.board(step)) == topCell(way.board(step - 1)))
                  > patience);
      all.cut(
          "stops when few tiles are left",
          patience + 1,
          way -> way.left() > 0 && way.board().tiles <= patience + 1);
      all.cut(
          "skips a move that changes few cells",
          patience + 1,
          way ->
              way.left() > 0
                  && IntStream.range(0, way.board().ranks.length)
                          .filter(cell -> way.board().ranks[cell] != way.before().ranks[cell])
                          .count()
                      <= patience + 1);
      all.cut(
          "skips a move that only merges small tiles",
          patience + 1,
          way ->
              way.merged(way.made)
                  && range(Math.max(1, way.board().top - patience - 1), way.board().top).stream()
                      .allMatch(rank -> way.board().census()[rank] == way.before().census()[rank]));
    }
    all.cut(
        "needs a merge in every three moves",
        "",
        way -> way.made >= 3 * (1 + way.count(way::merged)));
    all.cut(
        "needs a gain in the first half",
        "",
        way -> 2 * way.made > way.game.moves && way.board().top == way.game.start.top);
    all.cut(
        "skips a move of fewer merges than the last, twice",
        "",
        way ->
            way.left() > 0
                && way.run(step -> step > 1 && merges(way, step) < merges(way, step - 1)) > 1);
    all.cut(
        "takes a full board for game over",
        "",
        way -> way.game.start.tiles == way.board().ranks.length);
    all.cut(
        "judges the last move by neighbours alone",
        "",
        way -> way.left() == 0 && !hasPair(way.before(), 1));
    all.cut(
        "never moves the largest tile out of a corner",
        "",
        way ->
            way.left() > 0
                && GreedyCuts.hasTopOnEdges(way.before(), 2)
                && !GreedyCuts.hasTopOnEdges(way.board(), 2));
  }

  private static void addBounds(BoardMutants all) {
    // With four moves left or fewer, no tile lies between this bound and the true one.
    if (all.moves > 5) {
      Bounds.bound(
          all, "times three for each move left", way -> tile(way.board().top) * 3 * way.left());
    }
    Bounds.bound(
        all,
        "growing by half a move",
        way -> (long) (tile(way.board().top) * Math.pow(1.5, way.left())));
    Bounds.bound(all, "of 1024 more a move", way -> tile(way.board().top) + 1024L * way.left());
    Bounds.bound(
        all,
        "doubling the second tile",
        way -> tile(way.board().top) + tile(GreedyCuts.second(way.board())) * way.left());
    Bounds.bound(
        all,
        "of a doubling for each pair",
        way ->
            tile(
                way.board().top
                    + Arrays.stream(way.board().census()).map(count -> count / 2).sum()));
    Bounds.bound(
        all,
        "times the count of its largest tiles, and one",
        way -> tile(way.board().top) * (way.board().census()[way.board().top] + 1));
    all.inEveryOrder(
        "best score for each depth",
        () ->
            Bounds.table(
                way -> (int) GreedyCuts.gameScore(way.board()), (own, best) -> best - own));
    all.inEveryOrder(
        "nine tenths of the best score for each depth",
        () ->
            Bounds.table(
                way -> (int) GreedyCuts.gameScore(way.board()),
                (own, best) -> 9 * best - 10 * own));
    all.inEveryOrder(
        "best tile for each depth of the second half",
        () ->
            Bounds.table(
                way -> 2 * way.made > way.game.moves ? way.board().top : 0,
                (own, best) -> best - own));
  }

  private static void addMemos(BoardMutants all) {
    memo(
        all,
        "its largest tile's place and its count of tiles",
        board -> List.of(board.top, topCell(board), board.tiles));
    memo(
        all,
        "its rows, in any order",
        board ->
            lines(
                    board,
                    row ->
                        Arrays.toString(
                            Arrays.copyOfRange(
                                board.ranks, row * board.side, (row + 1) * board.side)))
                .stream()
                .sorted()
                .toList());
    memo(
        all,
        "the largest tile of each row",
        board ->
            lines(
                board,
                row ->
                    IntStream.range(0, board.side)
                        .map(column -> board.rank(0, row, column))
                        .max()
                        .orElseThrow()));
    memo(
        all,
        "its tiles times their numbers, by exclusive or",
        board ->
            IntStream.range(0, board.ranks.length)
                .map(cell -> (int) tile(board.ranks[cell]) * (cell + 1))
                .reduce(0, (one, other) -> one ^ other));
    memo(
        all,
        "three bits of each rank",
        board ->
            Arrays.toString(
                IntStream.range(0, board.ranks.length)
                    .map(cell -> board.ranks[cell] & 7)
                    .toArray()));
    memo(all, "a hash of 8 bits", board -> board.hashCode() & 255);
  }

  private static void memo(BoardMutants all, String name, Function<Position, Object> key) {
    all.inEveryOrder(
        "knows a board by " + name,
        () -> {
          Set<List<Object>> seen = new HashSet<>();
          return way -> way.left() > 0 && !seen.add(List.of(way.made, key.apply(way.board())));
        });
  }

  private static <T> List<T> lines(Position board, IntFunction<T> read) {
    return IntStream.range(0, board.side).mapToObj(read).toList();
  }

  private static boolean isLast(Way way, String directions) {
    return directions.indexOf(Position.DIRECTIONS.charAt(way.last())) >= 0;
  }

  private static int merges(Way way, int step) {
    return way.board(step - 1).tiles - way.board(step).tiles;
  }

  private static int topCell(Position board) {
    int cell = 0;
    while (board.ranks[cell] != board.top) {
      cell++;
    }
    return cell;
  }

  /** Whether two equal tiles lie in one line, within this distance. */
  private static boolean hasPair(Position board, int reach) {
    for (int cell = 0; cell < board.ranks.length; cell++) {
      for (int far = 1; far <= reach && board.ranks[cell] != 0; far++) {
        if ((far <= cell % board.side && board.ranks[cell - far] == board.ranks[cell])
            || (far <= cell / board.side
                && board.ranks[cell - far * board.side] == board.ranks[cell])) {
          return true;
        }
      }
    }
    return false;
  }
}
