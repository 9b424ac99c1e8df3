package gridsolver.check.boards;

import gridsolver.check.Clues.Trait;
import gridsolver.check.boards.Searches.Barring;
import gridsolver.check.boards.Tiles.LineRule;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** The traits of boards. Most say what a board needs: a search without it misses the answer. */
final class BoardTraits {
  private final int maxMoves;
  private final List<Trait<Board>> traits = new ArrayList<>();

  BoardTraits(int maxMoves) {
    this.maxMoves = maxMoves;
  }

  List<Trait<Board>> all() {
    addDirections();
    addSearchTraits();
    addRuleTraits();
    addShapeTraits();
    return traits;
  }

  private void addDirections() {
    for (Move move : Searches.MOVES) {
      String name = Searches.name(move);
      add(
          "need a move " + name,
          "Look at the code for moving " + name + ", and at when it is tried.",
          needs(Searches.without(List.of(move))));
    }
    add(
        "need a move up or down",
        "Look at the code for columns.",
        needs(Searches.without(List.of(Move.UP, Move.DOWN))));
    add(
        "need a move left or right",
        "Look at the code for rows.",
        needs(Searches.without(List.of(Move.LEFT, Move.RIGHT))));
  }

  private void addSearchTraits() {
    add(
        "need all " + maxMoves + " moves",
        "Look at where the search stops, and at any move that it wastes.",
        board -> maxMoves > 0 && answer(board, maxMoves - 1) < answer(board, maxMoves));
    add(
        "would gain from one more move",
        "Look at how moves are counted, and for a move that does the work of two.",
        board -> answer(board, Math.min(maxMoves + 1, Solver.MAX_MOVES)) > answer(board, maxMoves));
    add(
        "need merges in more than one move",
        "Look at what one move leaves for the next: flags for merged tiles that are not cleared, or a board that is not restored.",
        differs(
            start ->
                Searches.largest(
                    start, maxMoves, only((before, after) -> before.count() == start.count()))));
    add(
        "need a move that merges nothing",
        "A move that only slides can matter: do not stop the search at one.",
        needs(only((before, after) -> after.count() < before.count())));
    add(
        "need a move that does not raise the largest tile",
        "Look at which moves the search gives up on.",
        needs(only((before, after) -> after.largest() > before.largest())));
    add(
        "need the same direction twice in a row",
        "Look at which directions the search skips.",
        needsBarred((barred, move) -> Searches.bit(move)));
    add(
        "need a move and then its opposite",
        "Turning back can matter: look at which directions the search skips.",
        needsBarred((barred, move) -> 1 << (Searches.MOVES.indexOf(move) ^ 1)));
  }

  private void addRuleTraits() {
    addRule(
        "need two merges in one line",
        "Look at what happens after a line's first merge.",
        LineRules::mergingOnePair);
    addRule(
        "depend on a merge across a gap",
        "Look at how empty cells between tiles are passed.",
        LineRules::withoutCrossingGaps);
    addRule(
        "depend on closing the gap that a merge leaves",
        "Tiles behind a merge slide up in the same move.",
        LineRules::leavingGaps);
    addRule(
        "depend on which two of three equal tiles merge",
        "The pair nearest the wall merges.",
        LineRules::fromTheFarEnd);
    addRule(
        "depend on a tile merging only once",
        "Look at how a merged tile is marked.",
        LineRules::untilStill);
    addRule(
        "depend on a tile keeping two equal ones apart",
        "The search for a tile's partner must stop at the first tile that it meets.",
        LineRules::passingThrough);
  }

  private void addShapeTraits() {
    add(
        "gain nothing from any move",
        "The answer may be there from the start.",
        board -> answer(board, maxMoves) == board.largestTile());
    add(
        "have no empty cell",
        "Look at what happens when a line is full.",
        board -> Tiles.of(board).count() == board.rows() * board.rows());
    add("have an odd side", "Look at the middle row and column.", board -> board.rows() % 2 == 1);
    add("have an even side", "Look at where a side is halved.", board -> board.rows() % 2 == 0);
    for (long least : List.of(16L, 128L, 256L, 1024L, 2048L)) {
      add(
          "have an answer of " + least + " or more",
          "Look at how tiles are read, stored and compared.",
          board -> answer(board, maxMoves) >= least);
    }
  }

  private void addRule(String description, String advice, LineRule rule) {
    add(description, advice, needs((tiles, move) -> tiles.move(move, rule)));
    for (Move slipping : Searches.MOVES) {
      add(
          description + " when moving " + Searches.name(slipping),
          advice,
          needs((tiles, move) -> tiles.move(move, move == slipping ? rule : LineRules::correct)));
    }
  }

  private void add(String description, String advice, Predicate<Board> holds) {
    traits.add(new Trait<>(description, advice, holds));
  }

  /** A mover for which a move does nothing unless it passes the test. */
  private static BiFunction<Tiles, Move, Tiles> only(BiPredicate<Tiles, Tiles> allowed) {
    return (tiles, move) -> {
      Tiles moved = Searches.moveCorrectly(tiles, move);
      return allowed.test(tiles, moved) ? moved : tiles;
    };
  }

  private Predicate<Board> needs(BiFunction<Tiles, Move, Tiles> mover) {
    return differs(start -> Searches.largest(start, maxMoves, mover));
  }

  private Predicate<Board> needsBarred(Barring barring) {
    return differs(start -> Searches.largest(start, maxMoves, Searches::moveCorrectly, barring));
  }

  private Predicate<Board> differs(Function<Tiles, OptionalLong> search) {
    return board -> {
      long right = answer(board, maxMoves);
      return search.apply(Tiles.of(board)).orElse(right) != right;
    };
  }

  private static long answer(Board board, int moves) {
    return Solver.solve(board, moves).answer();
  }
}
