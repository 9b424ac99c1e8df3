package gridsolver.judge.game2048;

import static gridsolver.game2048.Move.DOWN;
import static gridsolver.game2048.Move.LEFT;
import static gridsolver.game2048.Move.RIGHT;
import static gridsolver.game2048.Move.UP;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solver;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.game2048.ExhaustiveSearch.Barring;
import gridsolver.judge.game2048.LeakySearch.Leak;
import gridsolver.judge.game2048.Tiles.LineRule;
import gridsolver.judge.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The ways in which people write the known mistakes of 2048, as programs that have them. */
final class MistakeModels {
  /** A slip sits in one direction's code, in the two that run backward, or in one axis. */
  private static final List<List<Move>> SCOPES =
      List.of(
          ExhaustiveSearch.MOVES,
          List.of(DOWN, RIGHT),
          List.of(UP, LEFT),
          List.of(UP, DOWN),
          List.of(LEFT, RIGHT),
          List.of(UP),
          List.of(DOWN),
          List.of(LEFT),
          List.of(RIGHT));

  /** What programs start their best tile at. */
  private static final List<Long> FIRST_GUESSES = List.of(0L, -1L, 2L, (long) Integer.MIN_VALUE);

  private final int maxMoves;
  private final List<MistakeModel<Board>> solvers = new ArrayList<>();

  private MistakeModels(int maxMoves) {
    this.maxMoves = maxMoves;
  }

  static List<MistakeModel<Board>> wrongSolvers(int maxMoves) {
    MistakeModels forms = new MistakeModels(maxMoves);
    forms.addSlips("game2048.mistake.merging-twice", LineRules::mergingOnward);
    forms.addSlips("game2048.mistake.merging-twice", LineRules::mergingBothWays);
    forms.addSlips("game2048.mistake.merging-twice", LineRules::untilStill);
    forms.addSlips("game2048.mistake.wrong-end", LineRules::fromTheFarEnd);
    forms.addSlips("game2048.mistake.gaps", LineRules::withoutCrossingGaps);
    forms.addLeaks();
    // With one move allowed, making none is a move too few.
    if (maxMoves > 1) {
      forms.addMiscount("game2048.mistake.no-search", 0);
    }
    forms.addMiscount("game2048.mistake.too-few", maxMoves - 1);
    forms.addMiscount("game2048.mistake.too-many", maxMoves + 1);
    forms.addOtherProblem(5, 12100, 10);
    forms.addOtherProblem(10, 12094, 5);
    forms.addBarring((barred, move) -> ExhaustiveSearch.bit(move));
    forms.addBarring((barred, move) -> barred | ExhaustiveSearch.bit(move));
    FIRST_GUESSES.forEach(forms::addBlindSpots);
    forms.addSlips("game2048.mistake.fixed-pairs", LineRules::inFixedPairs);
    forms.addSlips("game2048.mistake.wrong-end-twice", LineRules::onwardFromTheFarEnd);
    forms.addSlips("game2048.mistake.wrong-end-twice", LineRules.pushingFromTheFarEnd(false));
    forms.addSlips("game2048.mistake.wrong-end-twice", LineRules.pushingFromTheFarEnd(true));
    forms.addSlips("game2048.mistake.one-merge", LineRules::mergingOnePair);
    forms.addSlips("game2048.mistake.boxed-tiles", LineRules.mergingOnlyBelow(7));
    forms.addSlips("game2048.mistake.identical-tiles", LineRules.mergingOnlyBelow(9));
    SCOPES.subList(1, SCOPES.size()).forEach(forms::addLeftOut);
    forms.addLargestRows(ExhaustiveSearch::moveCorrectly);
    ExhaustiveSearch.MOVES.forEach(wall -> forms.addLargestRows(rotatingToward(wall)));
    forms.addLastMerges();
    LeakySearch.orders().forEach(forms::addForgetting);
    return List.copyOf(forms.solvers);
  }

  private void addSlips(String mistake, LineRule rule) {
    for (List<Move> scope : SCOPES) {
      solvers.add(
          new MistakeModel<>(
              new Mistake(
                  Message.of(mistake),
                  scope.equals(ExhaustiveSearch.MOVES)
                      ? null
                      : Message.of(
                          "game2048.direction.only",
                          MoveNames.joined(scope, "game2048.direction.and"))),
              board ->
                  ExhaustiveSearch.largest(
                      Tiles.of(board),
                      maxMoves,
                      (tiles, move) ->
                          tiles.move(move, scope.contains(move) ? rule : LineRules::correct))));
    }
  }

  private void addLeaks() {
    for (Leak leak : Leak.values()) {
      for (List<Move> order : LeakySearch.orders()) {
        add(
            "game2048.mistake.not-restored",
            board -> LeakySearch.largest(Tiles.of(board), maxMoves, leak, order));
      }
    }
  }

  private void addMiscount(String mistake, int moves) {
    if (moves > Solver.MAX_MOVES) {
      add(
          mistake,
          board ->
              ExhaustiveSearch.largest(Tiles.of(board), moves, ExhaustiveSearch::moveCorrectly));
    } else if (moves >= 0) {
      add(mistake, board -> OptionalLong.of(Solver.solve(board, moves).answer()));
    }
  }

  /** A right program for the problem {@code number}, judged as the one with {@code judgedMoves}. */
  private void addOtherProblem(int moves, int number, int judgedMoves) {
    if (maxMoves == judgedMoves) {
      add(
          Mistake.of("game2048.mistake.other-problem", moves, number, maxMoves),
          board -> OptionalLong.of(Solver.solve(board, moves).answer()));
    }
  }

  private void addBarring(Barring barring) {
    add(
        "game2048.mistake.never-repeating",
        board ->
            ExhaustiveSearch.largest(
                Tiles.of(board), maxMoves, ExhaustiveSearch::moveCorrectly, barring));
  }

  private void addBlindSpots(long firstGuess) {
    // A board that has moved has an empty cell, and so always has a move that changes it. Many
    // programs answer a single cell apart, having met the mistake there.
    for (int leastSide : List.of(1, 2)) {
      add(
          "game2048.mistake.final-boards",
          board ->
              OptionalLong.of(
                  maxMoves > 0
                          && board.rows() >= leastSide
                          && ExhaustiveSearch.MOVES.stream()
                              .map(board::play)
                              .allMatch(board::equals)
                      ? firstGuess
                      : Solver.solve(board, maxMoves).answer()));
    }
    add("game2048.mistake.merged-only", board -> largestMerged(board, firstGuess));
  }

  private OptionalLong largestMerged(Board board, long firstGuess) {
    long answer = Solver.solve(board, maxMoves).answer();
    if (answer > board.largestTile()) {
      return OptionalLong.of(answer);
    }
    OptionalLong merged = largestMerge(board, 0);
    return merged.equals(OptionalLong.of(0)) ? OptionalLong.of(firstGuess) : merged;
  }

  private void addLastMerges() {
    add("game2048.mistake.last-merges", board -> largestMerge(board, maxMoves - 1));
    add(
        "game2048.mistake.last-merges",
        board ->
            largestMerge(board, maxMoves - 1).stream()
                .map(merged -> Math.max(merged, board.largestTile()))
                .findAny());
  }

  /** The largest tile that a merge makes once {@code fewest} moves have been made; 0 if none. */
  private OptionalLong largestMerge(Board board, int fewest) {
    return maxMoves == 0
        ? OptionalLong.of(0)
        : ExhaustiveSearch.bestScore(
            Tiles.of(board),
            fewest,
            maxMoves - 1,
            ExhaustiveSearch::moveCorrectly,
            Tiles::largestNextMerge);
  }

  private void addForgetting(List<Move> order) {
    for (boolean marksLastBoards : List.of(false, true)) {
      add(
          "game2048.mistake.seen-at-any-depth",
          board -> ForgetfulSearch.largest(Tiles.of(board), maxMoves, order, marksLastBoards));
    }
  }

  private void addLeftOut(List<Move> moves) {
    add(
        Mistake.of(
            "game2048.mistake.never-moving", MoveNames.joined(moves, "game2048.direction.or")),
        board ->
            ExhaustiveSearch.largest(Tiles.of(board), maxMoves, ExhaustiveSearch.without(moves)));
  }

  private void addLargestRows(BiFunction<Tiles, Move, Tiles> mover) {
    for (int fewest : List.of(0, Math.min(1, maxMoves), maxMoves)) {
      add(
          "game2048.mistake.largest-row",
          board ->
              ExhaustiveSearch.bestScore(
                  Tiles.of(board), fewest, maxMoves, mover, Tiles::largestOfTheRowThatSortsLast));
    }
  }

  /** Many programs slide toward one wall only, and rotate the board for the other moves. */
  private static BiFunction<Tiles, Move, Tiles> rotatingToward(Move wall) {
    return (tiles, move) -> {
      Tiles turned = tiles;
      for (int turns = ExhaustiveSearch.MOVES.indexOf(move); turns > 0; turns--) {
        turned = turned.rotated();
      }
      return ExhaustiveSearch.moveCorrectly(turned, wall);
    };
  }

  private void add(String mistake, Function<Board, OptionalLong> answers) {
    add(Mistake.of(mistake), answers);
  }

  private void add(Mistake mistake, Function<Board, OptionalLong> answers) {
    solvers.add(new MistakeModel<>(mistake, answers));
  }
}
