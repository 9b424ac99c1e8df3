package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.DirectionCuts.range;

import gridsolver.judge.game2048.LineRules.LineRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A right search over a wrong slide: everywhere, or in one direction or edge line alone. */
record WrongSlides(LineRule rule, Scope scope, boolean makesTiles) implements Predicate<Game> {
  /** Each of these searches makes its own boards, so it is given up sooner than the others. */
  private static final int MAX_CELLS = 500_000;

  /** Where the rule is used in place of the right one. */
  interface Scope {
    boolean has(int direction, int line, int side);
  }

  static void addTo(BoardMutants all) {
    SlideRules.wrong()
        .forEach(
            (name, rule) -> {
              addDirections(all, name, rule);
              for (int direction : range(0, 3)) {
                char letter = Position.DIRECTIONS.charAt(direction);
                // A loop over the lines can be off by one; a rule for one line alone is
                // far-fetched.
                if (name.equals("does nothing")
                    || name.equals("never merges")
                    || name.equals("merges onward")) {
                  add(
                      all,
                      name + ", in an edge line",
                      letter + " first",
                      rule,
                      (move, line, side) -> move == direction && line == 0);
                  add(
                      all,
                      name + ", in an edge line",
                      letter + " last",
                      rule,
                      (move, line, side) -> move == direction && line == side - 1);
                }
              }
            });
    SlideRules.wrongOnLongLines().forEach((name, rule) -> addDirections(all, name, rule));
  }

  static Predicate<Game> everywhere(LineRule rule) {
    return new WrongSlides(rule, (move, line, side) -> true, true);
  }

  static void addDirections(BoardMutants all, String name, LineRule rule) {
    for (String moves : List.of("UDLR", "UD", "LR", "UL", "UR", "DL", "DR", "U", "D", "L", "R")) {
      add(
          all,
          name,
          moves,
          rule,
          (move, line, side) -> moves.indexOf(Position.DIRECTIONS.charAt(move)) >= 0);
    }
  }

  private static void add(
      BoardMutants all, String name, String variant, LineRule rule, Scope scope) {
    all.add("slide " + name, variant, true, new WrongSlides(rule, scope, name.contains("stale")));
  }

  @Override
  public boolean test(Game game) {
    // Where the tiles are too few for a larger answer, one way that still wins settles it.
    boolean mayPass = makesTiles || game.start.sum() >= 2 * Position.tile(game.goal);
    if (!mayPass && replays(game, game.start, game.start, game.moves)) {
      return false;
    }
    Set<Position> seen = new HashSet<>(List.of(game.start));
    List<Position> level = List.of(game.start);
    int top = game.start.top;
    for (int made = 0; made < game.moves && top <= game.goal; made++) {
      List<Position> next = new ArrayList<>();
      for (Position board : level) {
        for (int direction = 0; direction < 4; direction++) {
          Position slid = slid(board, direction);
          top = Math.max(top, slid.top);
          if (made + 1 < game.moves && seen.add(slid)) {
            next.add(slid);
          }
        }
        if (seen.size() * board.ranks.length > MAX_CELLS) {
          throw new Game.TooLarge();
        }
      }
      level = next;
    }
    return top != game.goal;
  }

  /** Whether the first of the right game's winning ways wins with this slide too. */
  private boolean replays(Game game, Position right, Position wrong, int left) {
    for (int direction = 0; direction < 4 && right.top < game.goal; direction++) {
      Position next = game.after(right, direction);
      if (!next.equals(right) && game.wins(next, left - 1)) {
        return replays(game, next, slid(wrong, direction), left - 1);
      }
    }
    return wrong.top == game.goal;
  }

  private Position slid(Position board, int direction) {
    int side = board.side;
    Position right = board.slid(direction);
    if (!scope.has(direction, 0, side) && !scope.has(direction, side - 1, side)) {
      return right;
    }
    byte[] tiles = new byte[side];
    for (int line = 0; line < side; line++) {
      if (scope.has(direction, line, side)) {
        for (int place = 0; place < side; place++) {
          tiles[place] = board.ranks[board.cell(direction, line, place)];
        }
        rule.slide(tiles);
        for (int place = 0; place < side; place++) {
          right.ranks[board.cell(direction, line, place)] = tiles[place];
        }
      }
    }
    return new Position(side, right.ranks);
  }
}
