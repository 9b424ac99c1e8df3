package gridsolver.judge.game2048;

import gridsolver.api.game2048.MergedTiles;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.game2048.DepthFirstSearch.Leak;
import gridsolver.judge.game2048.ExhaustiveSearch.Mover;
import gridsolver.judge.game2048.LineRules.LineRule;
import gridsolver.judge.message.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** The named mistakes of 2048, with a model of each way in which people write them. */
final class MistakeModels {
  /** A mistake can be limited to the moves that share a loop direction or an axis, or to one. */
  private static final List<List<Move>> SCOPES =
      Stream.of("DR", "UL", "UD", "LR", "U", "D", "L", "R").map(MoveNames::parse).toList();

  /** The symmetries of {@link Grids#oriented} for 0 to 3 quarter turns clockwise. */
  private static final List<Integer> ROTATIONS = List.of(0, 6, 3, 5);

  /** What programs initialise their best tile to. */
  private static final List<Long> INITIAL_BESTS = List.of(0L, -1L, 2L, (long) Integer.MIN_VALUE);

  private final int maxMoves;
  private final ExhaustiveSearch search;
  private final List<MistakeModel<Board>> models = new ArrayList<>();

  MistakeModels(int maxMoves) {
    this.maxMoves = maxMoves;
    search = new ExhaustiveSearch(maxMoves);
  }

  List<MistakeModel<Board>> build() {
    addRule("game2048.mistake.merging-twice", LineRules::mergingOnward);
    addRule("game2048.mistake.merging-twice", LineRules::mergingBothWays);
    addRule("game2048.mistake.merging-twice", LineRules::untilStill);
    addRule("game2048.mistake.wrong-end", LineRules::fromTheFarEnd);
    addRule("game2048.mistake.gaps", LineRules::withoutCrossingGaps);
    addWrongDepths();
    add("game2048.mistake.never-repeating", search.banning((banned, bit) -> bit));
    add("game2048.mistake.never-repeating", search.banning((banned, bit) -> banned | bit));
    for (long initial : INITIAL_BESTS) {
      add("game2048.mistake.final-boards", board -> finalBoardsOnly(board, initial, 1));
      // Many programs treat a single cell as a special case, having met the mistake there.
      add("game2048.mistake.final-boards", board -> finalBoardsOnly(board, initial, 2));
      add("game2048.mistake.merged-only", board -> mergedOnly(board, initial));
    }
    addRule("game2048.mistake.fixed-pairs", LineRules::inFixedPairs);
    addRule("game2048.mistake.wrong-end-twice", LineRules::onwardFromTheFarEnd);
    addRule("game2048.mistake.wrong-end-twice", LineRules.pushingFromTheFarEnd(false));
    addRule("game2048.mistake.wrong-end-twice", LineRules.pushingFromTheFarEnd(true));
    addRule("game2048.mistake.one-merge", LineRules::mergingOnePair);
    addRule("game2048.mistake.boxed-tiles", LineRules.mergingOnlyBelow(7));
    addRule("game2048.mistake.identical-tiles", LineRules.mergingOnlyBelow(9));
    for (List<Move> scope : SCOPES) {
      Message moves = MoveNames.joined(scope, "game2048.direction.or");
      add("game2048.mistake.never-moving", search.sliding(scope, line -> {}), moves);
    }
    addLargestRow(Board::play);
    Grids.MOVES.forEach(wall -> addLargestRow(rotatingToward(wall)));
    add("game2048.mistake.last-merges", board -> largestMerge(board, maxMoves - 1));
    add("game2048.mistake.last-merges", this::lastMergesOrStart);
    for (DepthFirstSearch ordered : DepthFirstSearch.inEveryOrder(maxMoves)) {
      for (Leak leak : Leak.values()) {
        add("game2048.mistake.not-restored", board -> ordered.leaking(board, leak));
      }
      add("game2048.mistake.seen-at-any-depth", board -> ordered.skippingSeen(board, false));
      add("game2048.mistake.seen-at-any-depth", board -> ordered.skippingSeen(board, true));
    }
    return models;
  }

  private void add(String key, Function<Board, OptionalLong> model, Object... arguments) {
    models.add(new MistakeModel<>(Mistake.of(key, arguments), model));
  }

  private void addRule(String key, LineRule rule) {
    add(key, search.sliding(Grids.MOVES, rule));
    for (List<Move> scope : SCOPES) {
      Message moves = MoveNames.joined(scope, "game2048.direction.and");
      Mistake mistake = new Mistake(Message.of(key), Message.of("game2048.direction.only", moves));
      models.add(new MistakeModel<>(mistake, search.sliding(scope, rule)));
    }
  }

  private void addWrongDepths() {
    // With one move allowed, making none is a move too few.
    if (maxMoves > 1) {
      add("game2048.mistake.no-search", ExhaustiveSearch.toDepth(0));
    }
    if (maxMoves > 0) {
      add("game2048.mistake.too-few", ExhaustiveSearch.toDepth(maxMoves - 1));
    }
    add("game2048.mistake.too-many", ExhaustiveSearch.toDepth(maxMoves + 1));
    if (maxMoves == 10) {
      add("game2048.mistake.other-problem", ExhaustiveSearch.toDepth(5), 5, 12100, maxMoves);
    } else if (maxMoves == 5) {
      add("game2048.mistake.other-problem", ExhaustiveSearch.toDepth(10), 10, 12094, maxMoves);
    }
  }

  /** Only the input can be stuck: a board that has moved has an empty cell. */
  private OptionalLong finalBoardsOnly(Board board, long initial, int minSide) {
    boolean isStuck = Grids.MOVES.stream().map(board::play).allMatch(board::equals);
    boolean isMissed = isStuck && maxMoves > 0 && board.rows() >= minSide;
    return OptionalLong.of(isMissed ? initial : Solver.solve(board, maxMoves).answer());
  }

  private OptionalLong mergedOnly(Board board, long initial) {
    long answer = Solver.solve(board, maxMoves).answer();
    if (answer > board.largestTile()) {
      return OptionalLong.of(answer);
    }
    OptionalLong merged = largestMerge(board, 0);
    return merged.equals(OptionalLong.of(0)) ? OptionalLong.of(initial) : merged;
  }

  private OptionalLong lastMergesOrStart(Board board) {
    OptionalLong merged = largestMerge(board, maxMoves - 1);
    return merged.stream().map(tile -> Math.max(tile, board.largestTile())).findAny();
  }

  /** The largest tile that a merge makes once {@code minMoves} have been made; 0 if none does. */
  private OptionalLong largestMerge(Board board, int minMoves) {
    var model = new ExhaustiveSearch(maxMoves - 1).scoring(minMoves, Board::play, this::nextMerge);
    return maxMoves == 0 ? OptionalLong.of(0) : model.apply(board);
  }

  private void addLargestRow(Mover mover) {
    for (int minMoves : List.of(0, Math.min(1, maxMoves), maxMoves)) {
      add("game2048.mistake.largest-row", search.scoring(minMoves, mover, MistakeModels::maxOfMax));
    }
  }

  /** Many programs slide toward one wall only, and rotate the board for the other moves. */
  private static Mover rotatingToward(Move wall) {
    return (board, move) ->
        Grids.oriented(board, ROTATIONS.get(Grids.MOVES.indexOf(move))).play(wall);
  }

  /** Python's {@code max(max(board))}: the largest tile of the row that sorts last. */
  private static long maxOfMax(Board board) {
    long[] row = Collections.max(List.of(board.toArray()), Arrays::compare);
    return Arrays.stream(row).max().orElseThrow();
  }

  /** The largest tile that a merge in the next move can make; 0 if none can. */
  private long nextMerge(Board board) {
    long largest = 0;
    for (Move move : List.of(Move.UP, Move.LEFT)) {
      Board after = board.play(move);
      for (int[] cell : MergedTiles.madeBy(board, move, after)) {
        largest = Math.max(largest, after.tile(cell[0], cell[1]));
      }
    }
    return largest;
  }
}
