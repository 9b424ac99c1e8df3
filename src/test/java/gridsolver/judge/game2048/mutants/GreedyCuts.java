package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.DirectionCuts.range;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Searches that follow only the boards that look best. Ties are all kept, which is hardest to
 * catch.
 */
final class GreedyCuts {
  private GreedyCuts() {}

  static void addTo(BoardMutants all) {
    Map<String, ToLongFunction<Position>> scores = new LinkedHashMap<>();
    scores.put("largest tile", board -> board.top);
    scores.put("fewest tiles", board -> -board.tiles);
    scores.put("largest tile, then fewest", board -> 1000L * board.top - board.tiles);
    scores.put("game score", GreedyCuts::gameScore);
    scores.put("two largest tiles", board -> 100L * board.top + second(board));
    scores.put("equal neighbours", GreedyCuts::equalNeighbours);
    scores.forEach((name, score) -> addChoices(all, name, score));
    for (int ahead : range(1, all.moves - 3)) {
      all.add(
          "follows the best tile some moves ahead",
          ahead,
          ahead > 2,
          game ->
              new Way(game)
                      .escaping(
                          way ->
                              betterSiblings(
                                      way,
                                      board -> topWithin(game, board, Math.min(ahead, way.left())))
                                  > 0,
                          1)
                  == 0);
    }
    for (int depth : range(1, all.moves - 1)) {
      all.cut(
          "must merge if it can, at one depth",
          depth,
          way ->
              way.made == depth
                  && !way.merged(depth)
                  && betterSiblings(way, board -> -board.tiles) > 0);
      all.add(
          "stops deepening after levels with no gain", depth, true, game -> stalls(game, depth));
    }
    all.cut(
        "must merge if it can",
        "",
        way -> !way.merged(way.made) && betterSiblings(way, board -> -board.tiles) > 0);
    all.cut(
        "keeps a largest tile on an edge",
        "",
        way -> way.left() > 0 && !hasTopOnEdges(way.board(), 1));
    all.cut(
        "keeps a largest tile in a corner",
        "",
        way -> way.left() > 0 && way.made > 1 && !hasTopOnEdges(way.board(), 2));
  }

  private static void addChoices(BoardMutants all, String name, ToLongFunction<Position> score) {
    for (int kept : range(1, 3)) {
      // Opposite moves make the same tiles, so by those alone no move is behind three others.
      if (kept < 3 || name.equals("equal neighbours")) {
        all.cut(
            "keeps the best moves by " + name,
            kept,
            way -> way.left() > 0 && betterSiblings(way, score) >= kept);
      }
    }
    // With one move left, a board that wins has two tiles as large as any that does not.
    for (int depth : range(1, all.moves - (name.matches("(two )?largest tiles?") ? 2 : 1))) {
      all.cut(
          "is greedy at one depth by " + name,
          depth,
          way -> way.made == depth && betterSiblings(way, score) > 0);
      addLevels(
          all,
          "keeps one level's best by " + name,
          depth,
          score,
          (made, sorted) -> made == depth ? score.applyAsLong(sorted.get(0)) : Long.MIN_VALUE);
    }
    for (int width : all.moves <= 5 ? List.of(2, 4, 8, 16, 32) : List.of(10, 30, 100, 300, 1000)) {
      addLevels(
          all,
          "keeps a beam by " + name,
          width,
          score,
          (made, sorted) -> score.applyAsLong(sorted.get(Math.min(width, sorted.size()) - 1)));
    }
    if (name.equals("largest tile") || name.equals("fewest tiles")) {
      for (int slack : range(0, name.equals("largest tile") ? (all.moves - 2) / 2 : 5)) {
        all.guided(
            game -> lag(game, slack),
            () ->
                addLevels(
                    all,
                    "keeps what is near each level's " + name,
                    slack,
                    score,
                    (made, sorted) -> score.applyAsLong(sorted.get(0)) - slack));
      }
    }
  }

  /** A breadth-first search that keeps, of each level, the boards with at least some score. */
  private static void addLevels(
      BoardMutants all,
      String family,
      int variant,
      ToLongFunction<Position> score,
      BiFunction<Integer, List<Position>, Long> floor) {
    all.add(
        family,
        variant,
        true,
        game -> {
          List<Position> level = List.of(game.start);
          for (int made = 1; made < game.moves; made++) {
            int left = game.moves - made;
            Map<Position, Long> scored = new LinkedHashMap<>();
            nextLevel(game, level).forEach(board -> scored.put(board, score.applyAsLong(board)));
            List<Position> sorted =
                scored.keySet().stream()
                    .sorted(Comparator.comparing(board -> -scored.get(board)))
                    .toList();
            if (sorted.stream().anyMatch(board -> board.top >= game.goal)) {
              return false;
            }
            long least = floor.apply(made, sorted);
            level = sorted.stream().filter(board -> scored.get(board) >= least).toList();
            if (level.stream().noneMatch(board -> game.wins(board, left))) {
              return true;
            }
          }
          return false;
        });
  }

  private static Set<Position> nextLevel(Game game, Iterable<Position> level) {
    Set<Position> next = new LinkedHashSet<>();
    for (Position board : level) {
      for (int direction = 0; direction < 4; direction++) {
        next.add(game.after(board, direction));
      }
    }
    return next;
  }

  private static boolean stalls(Game game, int patience) {
    Set<Position> level = Set.of(game.start);
    int best = game.start.top;
    for (int stalled = 0; best < game.goal && stalled < patience; ) {
      level = nextLevel(game, level);
      int top = level.stream().mapToInt(board -> board.top).max().orElseThrow();
      stalled = top > best ? 0 : stalled + 1;
      best = top;
    }
    return best < game.goal;
  }

  /**
   * How near the first winning way comes to falling more than {@code slack} ranks behind another.
   */
  static double lag(Game game, int slack) {
    double[] nearest = {0};
    Predicate<Way> watcher =
        way -> {
          int top = way.board().top;
          if (way.made > slack && way.left() > slack + 1 && way.made <= slack + 3) {
            int behind = topWithin(game, game.start, way.made) - top;
            nearest[0] =
                Math.max(
                    nearest[0],
                    Math.min(behind, slack + 1) + 1.5 * Math.min(game.goal - top, slack + 2));
          }
          return false;
        };
    new Way(game).escaping(watcher, 1);
    return nearest[0] / (2.5 * slack + 4);
  }

  private static int betterSiblings(Way way, ToLongFunction<Position> score) {
    long own = score.applyAsLong(way.board());
    int better = 0;
    for (int direction = 0; direction < 4; direction++) {
      Position sibling = way.sibling(direction);
      better += !sibling.equals(way.before()) && score.applyAsLong(sibling) > own ? 1 : 0;
    }
    return better;
  }

  private static int topWithin(Game game, Position board, int moves) {
    int top = board.top;
    for (int direction = 0;
        direction < 4 && top < Math.min(game.goal, board.top + moves);
        direction++) {
      Position next = game.after(board, direction);
      top = next.equals(board) ? top : Math.max(top, topWithin(game, next, moves - 1));
    }
    return top;
  }

  /** The rank of the second largest tile, which may equal the largest. */
  static int second(Position board) {
    int[] census = board.census();
    census[board.top]--;
    int rank = board.top;
    while (rank > 0 && census[rank] == 0) {
      rank--;
    }
    return rank;
  }

  static long gameScore(Position board) {
    int[] census = board.census();
    long score = 0;
    for (int rank = 1; rank <= board.top; rank++) {
      score += Position.tile(rank) * census[rank] * rank;
    }
    return score;
  }

  private static long equalNeighbours(Position board) {
    long score = gameScore(board);
    for (int cell = 0; cell < board.ranks.length; cell++) {
      byte rank = board.ranks[cell];
      score += cell % board.side > 0 && rank == board.ranks[cell - 1] ? Position.tile(rank) : 0;
      score +=
          cell >= board.side && rank == board.ranks[cell - board.side] ? Position.tile(rank) : 0;
    }
    return score;
  }

  static boolean hasTopOnEdges(Position board, int edges) {
    int last = board.side - 1;
    for (int cell = 0; cell < board.ranks.length && last > 0; cell++) {
      int touched =
          (cell / board.side % last == 0 ? 1 : 0) + (cell % board.side % last == 0 ? 1 : 0);
      if (board.ranks[cell] == board.top && touched >= edges) {
        return true;
      }
    }
    return false;
  }
}
