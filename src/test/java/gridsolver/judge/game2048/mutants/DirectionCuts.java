package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.Position.DIRECTIONS;

import java.util.List;
import java.util.stream.IntStream;

/** Searches that leave out some sequences of directions. */
final class DirectionCuts {
  private DirectionCuts() {}

  static void addTo(BoardMutants all) {
    for (int length = 1; length <= 3; length++) {
      for (String word : BoardMutants.words(DIRECTIONS, length)) {
        int[] moves = BoardMutants.directions(word);
        all.cut("never plays a word of " + length, word, way -> endsWith(way, moves));
        // The last move's opposite is as good, so no word that ends there is missed.
        if (length == 1 || (length == 2 && all.moves <= 5)) {
          for (int end : range(length, all.moves - 1)) {
            all.cut(
                "never plays a word of " + length + " at one depth",
                word + " to step " + end,
                way -> way.made == end && endsWith(way, moves));
          }
        } else {
          all.cut(
              "never starts with a word of " + length,
              word,
              way -> way.made == moves.length && endsWith(way, moves));
        }
      }
    }
    for (int length : List.of(2, 3, 4)) {
      for (String word : BoardMutants.words(DIRECTIONS, length)) {
        int[] moves = BoardMutants.directions(word);
        if (word.matches("U[UD]*(L.*)?")) {
          all.cut("never plays a shape of " + length, word, way -> endsLike(way, moves));
          for (int end : length == 2 ? range(2, all.moves - 1) : List.<Integer>of()) {
            all.cut(
                "never plays a shape of 2 at one depth",
                word + " to step " + end,
                way -> way.made == end && endsLike(way, moves));
          }
        }
      }
    }
    for (int axis : List.of(0, 1)) {
      all.cut("never ends on one axis", axis, way -> way.left() == 0 && way.last() / 2 == axis);
    }
    for (int most : range(1, all.moves - 1)) {
      addLimits(all, most);
    }
    for (int most : range(1, 3)) {
      all.cut(
          "uses few of the directions",
          most,
          way -> IntStream.rangeClosed(1, way.made).map(way::direction).distinct().count() > most);
    }
    BoardMutants.ORDERS.forEach(
        (name, order) -> {
          if (name.length() == 4) {
            int[] moves = BoardMutants.directions(name);
            all.cut(
                "returns at a move that changes nothing",
                name,
                way -> followsAStillMove(way, moves));
          }
        });
  }

  private static void addLimits(BoardMutants all, int most) {
    all.cut(
        "limits a run on an axis",
        most,
        way -> way.run(step -> way.direction(step) / 2 == way.last() / 2) > most);
    all.cut(
        "limits the moves on an axis",
        most,
        way -> way.count(step -> way.direction(step) / 2 == way.last() / 2) > most);
    all.cut(
        "limits the changes of axis", most - 1, way -> way.count(step -> turns(way, step)) >= most);
    all.cut(
        "limits a run of changes of axis",
        most - 1,
        way -> way.run(step -> turns(way, step)) >= most);
    if (most < all.moves - 1) {
      all.cut(
          "limits a run of one move",
          most,
          way -> way.run(step -> way.direction(step) == way.last()) > most);
      all.cut(
          "limits the uses of a move",
          most,
          way -> way.count(step -> way.direction(step) == way.last()) > most);
      all.cut(
          "limits turning back",
          most - 1,
          way ->
              way.count(step -> step > 1 && way.direction(step) == (way.direction(step - 1) ^ 1))
                  >= most);
      all.cut(
          "limits repeats",
          most - 1,
          way ->
              way.count(step -> step > 1 && way.direction(step) == way.direction(step - 1))
                  >= most);
      all.cut(
          "never plays the move of some steps ago",
          most,
          way -> way.made > most && way.last() == way.direction(way.made - most));
    }
    if (most < all.moves - 2) {
      all.cut(
          "limits a zigzag",
          most,
          way ->
              way.run(
                      step ->
                          step > 2
                              && turns(way, step)
                              && way.direction(step) == way.direction(step - 2))
                  >= most);
    }
  }

  /** From {@code least} to {@code most}, both included. */
  static List<Integer> range(int least, int most) {
    return IntStream.rangeClosed(least, most).boxed().toList();
  }

  private static boolean turns(Way way, int step) {
    return step > 1 && way.direction(step) / 2 != way.direction(step - 1) / 2;
  }

  static boolean endsWith(Way way, int[] word) {
    boolean fits = way.made >= word.length;
    for (int place = 0; fits && place < word.length; place++) {
      fits = way.direction(way.made - word.length + 1 + place) == word[place];
    }
    return fits;
  }

  /** Whether it ends with the word turned or mirrored: the same moves are equal, or opposite. */
  private static boolean endsLike(Way way, int[] word) {
    int first = way.made - word.length + 1;
    boolean fits = first > 0;
    for (int one = 1; fits && one < word.length; one++) {
      for (int other = 0; other < one; other++) {
        int played = way.direction(first + one) ^ way.direction(first + other);
        fits &= Math.min(2, played) == Math.min(2, word[one] ^ word[other]);
      }
    }
    return fits;
  }

  private static boolean followsAStillMove(Way way, int[] order) {
    for (int turn = 0; order[turn] != way.last(); turn++) {
      if (way.sibling(order[turn]).equals(way.before())) {
        return true;
      }
    }
    return false;
  }
}
