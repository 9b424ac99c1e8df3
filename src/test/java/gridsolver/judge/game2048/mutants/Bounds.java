package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.DirectionCuts.range;
import static gridsolver.judge.game2048.mutants.Position.tile;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Searches that cut a board by comparing it with the best that they have seen. */
final class Bounds {
  private Bounds() {}

  static void addTo(BoardMutants all) {
    bound(all, "one doubling short", way -> tile(way.board().top + way.left() - 1));
    bound(all, "two doublings short", way -> tile(way.board().top + Math.max(0, way.left() - 2)));
    bound(all, "times the moves left", way -> tile(way.board().top) * (way.left() + 1));
    bound(all, "times twice the moves left", way -> tile(way.board().top) * 2 * way.left());
    bound(
        all,
        "times the moves left squared",
        way -> tile(way.board().top) * way.left() * way.left());
    bound(all, "doubling every other move", way -> tile(way.board().top + (way.left() + 1) / 2));
    bound(all, "doubling by the moves made", way -> tile(way.board().top + way.made));
    bound(all, "of half the sum", way -> way.board().sum() / 2);
    bound(
        all,
        "from a count of tiles, one move short",
        way -> tile(way.board().topAtBest(way.left() - 1)));
    bound(
        all,
        "from the tile before the move",
        way -> tile(way.board(Math.max(0, way.made - 1)).top + way.left()));
    bound(all, "in a short", way -> (short) tile(way.board().top + way.left()));
    for (int most : all.moves <= 5 ? List.of(1, 2, 3) : List.of(2, 4, 6)) {
      bound(
          all,
          "of at most " + most + " doublings",
          way -> tile(way.board().top + Math.min(most, way.left())));
    }
    // The sum of its largest tiles, as if each move took in one more.
    bound(all, "of one more tile a move", way -> sumOfLargest(way.board(), way.left() + 1));
    for (int slack : range(0, all.moves <= 5 ? 1 : 3)) {
      all.guided(
          game -> GreedyCuts.lag(game, slack),
          () -> {
            all.inEveryOrder(
                "best tile for each depth, slack " + slack,
                () -> table(way -> way.board().top, (own, best) -> best - own - slack));
            all.inEveryOrder(
                "the best way's tile for each depth, slack " + slack, () -> bestWay(slack));
          });
      all.inEveryOrder(
          "fewest tiles for each depth, slack " + 2 * slack,
          () -> table(way -> 400 - way.board().tiles, (own, best) -> best - own - 2 * slack));
    }
    all.inEveryOrder(
        "best tile for each depth, on equal too",
        () -> table(way -> way.board().top, (own, best) -> best - own + 1));
    all.inEveryOrder("stops at its first gain", () -> way -> way.best > way.game.start.top);
    for (int budget : all.moves <= 5 ? List.of(100, 300) : List.of(3_000, 20_000)) {
      all.inEveryOrder("stops after " + budget + " boards", () -> budget(budget));
    }
  }

  static void bound(BoardMutants all, String name, ToLongFunction<Way> bound) {
    all.inEveryOrder(
        "bound " + name, () -> way -> way.made > 0 && bound.applyAsLong(way) <= tile(way.best));
  }

  /** Cuts a board that is behind the best score seen at its depth. */
  static Predicate<Way> table(ToIntFunction<Way> score, IntBinaryOperator behind) {
    int[] bests = new int[Integer.SIZE];
    return way -> {
      int own = score.applyAsInt(way);
      boolean isBehind = behind.applyAsInt(own, bests[way.made]) > 0;
      bests[way.made] = Math.max(bests[way.made], own);
      return isBehind;
    };
  }

  /** Cuts a board that is behind the one which the best whole way had at its depth. */
  private static Predicate<Way> bestWay(int slack) {
    int[] tops = new int[Integer.SIZE];
    return way -> {
      if (way.left() == 0 && way.board().top > tops[way.made]) {
        range(0, way.made).forEach(step -> tops[step] = way.board(step).top);
      }
      return way.board().top + slack < tops[way.made];
    };
  }

  private static Predicate<Way> budget(int boards) {
    int[] seen = {0};
    return way -> ++seen[0] > boards;
  }

  private static long sumOfLargest(Position board, int count) {
    int[] census = board.census();
    long sum = 0;
    for (int rank = board.top, wanted = count; rank > 0 && wanted > 0; wanted -= census[rank--]) {
      sum += Math.min(wanted, census[rank]) * tile(rank);
    }
    return sum;
  }
}
