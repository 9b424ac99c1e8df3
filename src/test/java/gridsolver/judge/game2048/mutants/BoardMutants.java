package gridsolver.judge.game2048.mutants;

import gridsolver.judge.run.Mutant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Thousands of wrong 2048 programs. A family has its mistake in every orientation, so turning all
 * the boards alike changes which member a board catches, and not how many are caught.
 */
public final class BoardMutants {
  /** The 24 fixed orders of the directions, and the 8 of programs that turn the board instead. */
  static final Map<String, Way.Order> ORDERS = orders();

  /** The family of {@link #narrow}. */
  public static final String NARROW = "narrow";

  private static final int MAX_WAYS = 600;

  final int moves;
  private ToDoubleFunction<Game> nearness = game -> 0;
  private final List<Mutant<Game>> mutants = new ArrayList<>();

  private BoardMutants(int moves) {
    this.moves = moves;
  }

  public static List<Mutant<Game>> wrong(int moves) {
    BoardMutants all = new BoardMutants(moves);
    DirectionCuts.addTo(all);
    ProgressCuts.addTo(all);
    GreedyCuts.addTo(all);
    Shortcuts.addTo(all);
    Bounds.addTo(all);
    Memos.addTo(all);
    WrongSlides.addTo(all);
    return all.mutants;
  }

  /** Prunings that no board was searched for or drawn against: a measure for unseen ones. */
  public static List<Mutant<Game>> heldOut(int moves) {
    BoardMutants all = new BoardMutants(moves);
    HeldOutCuts.addTo(all);
    return all.mutants;
  }

  /** Prunings that are safe. They run as the wrong ones do, so no case may catch them. */
  public static List<Mutant<Game>> right(int moves) {
    BoardMutants all = new BoardMutants(moves);
    all.cut("skips moves that change nothing", "", way -> way.board().equals(way.before()));
    all.cut(
        "leaves the axis after a move without a merge",
        "",
        way ->
            way.made > 1
                && !way.merged(way.made - 1)
                && way.last() / 2 == way.direction(way.made - 1) / 2);
    all.cut(
        "tries only up and left as the last move",
        "",
        way -> way.left() == 0 && way.last() % 2 == 1);
    Way.Order order = ORDERS.get("UDLR");
    all.search(
        "doubles at most once a move",
        "",
        order,
        () -> way -> way.board().top + way.left() <= way.best);
    all.search(
        "counts the tiles", "", order, () -> way -> way.board().topAtBest(way.left()) <= way.best);
    all.add("slides by the rule", "", true, WrongSlides.everywhere(SlideRules::slide));
    return all.mutants;
  }

  /**
   * Cuts too narrow for anyone to write: of one word of moves and merges at one depth. There are
   * more than any catalogue could catch, but aiming at them spreads its winning ways, and that is
   * what catches prunings which nobody listed.
   */
  public static List<Mutant<Game>> narrow(int moves) {
    BoardMutants all = new BoardMutants(moves);
    for (int end = 2; end < moves; end++) {
      int depth = end;
      for (String word : words(Position.DIRECTIONS, moves <= 5 ? end : 2)) {
        int[] directions = directions(word);
        for (String merges : words("+-", end == 4 && moves <= 5 ? 0 : word.length())) {
          all.cut(
              NARROW,
              word + merges + depth,
              way ->
                  way.made == depth
                      && DirectionCuts.endsWith(way, directions)
                      && ProgressCuts.fits(way, merges, (same, step) -> !way.merged(step)));
        }
      }
    }
    return all.mutants;
  }

  /** A pruning that looks only at the way so far. */
  void cut(String family, Object variant, Predicate<Way> cut) {
    guided(
        game -> 1 - new Way(game).escaping(cut, MAX_WAYS) / (double) game.ways(MAX_WAYS),
        () -> add(family, variant, false, game -> new Way(game).escaping(cut, 1) == 0));
  }

  /** Gives this nearness to the programs that are added meanwhile. */
  void guided(ToDoubleFunction<Game> guide, Runnable adding) {
    nearness = guide;
    adding.run();
    nearness = game -> 0;
  }

  /** A pruning that remembers what the search has seen, so that the order of the moves matters. */
  void search(String family, Object variant, Way.Order order, Supplier<Predicate<Way>> cut) {
    add(family, variant, true, game -> !new Way(game).searchFinds(order, cut.get()));
  }

  void inEveryOrder(String family, Supplier<Predicate<Way>> cut) {
    ORDERS.forEach((name, order) -> search(family, name, order, cut));
  }

  void add(String family, Object variant, boolean isCostly, Predicate<Game> fails) {
    ToDoubleFunction<Game> outcome = orZero(game -> fails.test(game) ? 1 : 0);
    mutants.add(
        new Mutant<>(
            family,
            variant.toString(),
            isCostly,
            game -> outcome.applyAsDouble(game) > 0,
            orZero(nearness)));
  }

  private static ToDoubleFunction<Game> orZero(ToDoubleFunction<Game> measure) {
    return game -> {
      try {
        return measure.applyAsDouble(game);
      } catch (Game.TooLarge unknown) {
        return 0;
      }
    };
  }

  /** Every word of this length over the letters. */
  static List<String> words(String letters, int length) {
    return length == 0
        ? List.of("")
        : words(letters, length - 1).stream()
            .flatMap(word -> letters.chars().mapToObj(letter -> word + (char) letter))
            .toList();
  }

  static int[] directions(String word) {
    return word.chars().map(Position.DIRECTIONS::indexOf).toArray();
  }

  private static Map<String, Way.Order> orders() {
    Map<String, Way.Order> orders = new LinkedHashMap<>();
    for (String word : words(Position.DIRECTIONS, 4)) {
      int[] order = directions(word);
      if (word.chars().distinct().count() == 4) {
        orders.put(word, (way, turn) -> order[turn]);
        if (order[0] == (order[2] ^ 1)) {
          // Each call starts from the side that its caller's last move faced.
          int[] places = Position.DIRECTIONS.chars().map(word::indexOf).toArray();
          orders.put(
              "turning " + word,
              (way, turn) -> order[(turn + (way.made == 0 ? 0 : places[way.last()])) % 4]);
        }
      }
    }
    return orders;
  }
}
