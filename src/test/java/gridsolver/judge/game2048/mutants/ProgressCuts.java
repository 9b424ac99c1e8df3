package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.DirectionCuts.range;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Searches that give up on a way which seems to get nowhere. */
final class ProgressCuts {
  /** Whether a step of a way made no progress, by one measure. */
  interface Idle {
    boolean at(Way way, int step);
  }

  private ProgressCuts() {}

  static void addTo(BoardMutants all) {
    addPatience(all, "merge", (way, step) -> !way.merged(step));
    addPatience(all, "gain", (way, step) -> !way.gained(step));
    for (int direction : range(0, 3)) {
      char name = Position.DIRECTIONS.charAt(direction);
      addBlindSpot(
          all, "takes a move that only merges for no change", name, direction, way -> !slides(way));
      addBlindSpot(
          all,
          "takes a move that only slides for no change",
          name,
          direction,
          way -> !way.merged(way.made));
      for (boolean isFirst : List.of(true, false)) {
        String variant = name + (isFirst ? " first" : " last");
        addBlindSpot(
            all,
            "sees a change in one line only",
            variant,
            direction,
            way -> !changes(way, line -> line == edge(way, isFirst)));
        addBlindSpot(
            all,
            "sees no change in an edge line",
            variant,
            direction,
            way -> !changes(way, line -> line != edge(way, isFirst)));
      }
    }
    all.cut("takes any move that only merges for no change", "", way -> !slides(way));
    for (int view : List.of(0, 2, 4, 6)) {
      all.cut(
          "compares boards without an edge", view, way -> agree(way, view, 1, way.board().side, 0));
      all.cut("compares boards by an edge", view, way -> agree(way, view, 0, 1, 0));
    }
    for (int view : range(0, 3)) {
      all.cut(
          "compares boards without two edges",
          view,
          way -> agree(way, view, 1, way.board().side, 1));
    }
    all.cut("skips a move that leaves the largest tiles in place", "", ProgressCuts::leavesTheTop);
    for (int gap : range(1, all.moves - 2)) {
      all.cut(
          "gives up when the next tile is far below the largest",
          gap,
          way ->
              way.board().top < way.game.goal
                  && GreedyCuts.second(way.board()) <= way.board().top - gap);
    }
  }

  private static void addPatience(BoardMutants all, String what, Idle idle) {
    for (int limit : range(1, all.moves - 1)) {
      all.cut(
          "gives up after a run with no " + what,
          limit,
          way -> way.run(step -> idle.at(way, step)) >= limit);
      all.cut(
          "gives up after some moves with no " + what,
          limit,
          way -> way.count(step -> idle.at(way, step)) >= limit);
      all.cut(
          "gives up after a start with no " + what,
          limit,
          way -> way.made == limit && way.run(step -> idle.at(way, step)) == limit);
      all.cut(
          "gives up before an end with no " + what,
          limit,
          way -> way.left() == 1 && way.run(step -> idle.at(way, step)) >= limit);
      all.cut(
          "needs a " + what + " at one depth",
          limit,
          way -> way.made == limit && idle.at(way, limit));
      all.cut(
          "stops after a run of " + what + "s",
          limit,
          way -> way.run(step -> !idle.at(way, step)) > limit);
      if (limit < all.moves - 1) {
        all.cut(
            "gives up after a " + what + " and a run with none",
            limit,
            way -> way.made > limit && way.run(step -> idle.at(way, step)) == limit);
      }
    }
    for (String word : BoardMutants.words("+-", 4)) {
      all.cut(
          "never has a pattern of " + what + "s",
          word,
          way -> way.made >= 4 && way.left() > 0 && fits(way, word, idle));
    }
    for (String word : BoardMutants.words("+-", 2)) {
      for (int turn : range(0, 2)) {
        // After a move with no merge, another on its axis is never needed; nor is an idle one.
        boolean isSafe =
            what.equals("merge")
                && turn < 2
                && (word.charAt(0) == '-' || (turn == 0 && word.equals("+-")));
        if (!isSafe) {
          all.cut(
              "never repeats, turns back or turns aside by its " + what + "s",
              word + " " + List.of("repeats", "back", "aside").get(turn),
              way ->
                  way.made > 1
                      && Math.min(2, way.last() ^ way.direction(way.made - 1)) == turn
                      && fits(way, word, idle));
        }
      }
    }
    for (String word : BoardMutants.words(Position.DIRECTIONS, 2)) {
      int[] pair = BoardMutants.directions(word);
      if (pair[0] / 2 != pair[1] / 2) {
        all.cut(
            "swaps two moves with no " + what,
            word,
            way ->
                way.made > 1
                    && way.direction(way.made - 1) == pair[0]
                    && way.last() == pair[1]
                    && fits(way, "--", idle));
      }
    }
  }

  private static void addBlindSpot(
      BoardMutants all, String family, Object variant, int direction, Predicate<Way> cut) {
    all.cut(family, variant, way -> way.last() == direction && cut.test(way));
  }

  static boolean fits(Way way, String word, Idle idle) {
    for (int back = 0; back < word.length(); back++) {
      if (idle.at(way, way.made - back) != (word.charAt(word.length() - 1 - back) == '-')) {
        return false;
      }
    }
    return true;
  }

  private static int edge(Way way, boolean isFirst) {
    return isFirst ? 0 : way.board().side - 1;
  }

  private static boolean changes(Way way, IntPredicate lines) {
    Position before = way.before();
    for (int cell = 0; cell < before.ranks.length; cell++) {
      int line = way.last() < 2 ? cell % before.side : cell / before.side;
      if (before.ranks[cell] != way.board().ranks[cell] && lines.test(line)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a tile had an empty cell ahead of it. */
  private static boolean slides(Way way) {
    Position before = way.before();
    for (int line = 0; line < before.side; line++) {
      for (int place = 1; place < before.side; place++) {
        if (before.ranks[before.cell(way.last(), line, place - 1)] == 0
            && before.ranks[before.cell(way.last(), line, place)] != 0) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean agree(Way way, int view, int fromRow, int toRow, int fromColumn) {
    for (int row = fromRow; row < toRow; row++) {
      for (int column = fromColumn; column < way.board().side; column++) {
        if (way.board().rank(view, row, column) != way.before().rank(view, row, column)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean leavesTheTop(Way way) {
    Position before = way.before();
    return !way.gained(way.made)
        && IntStream.range(0, before.ranks.length)
            .allMatch(
                cell ->
                    (before.ranks[cell] == before.top) == (way.board().ranks[cell] == before.top));
  }
}
