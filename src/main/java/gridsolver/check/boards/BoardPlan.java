package gridsolver.check.boards;

import gridsolver.cases.SeededRandom;
import gridsolver.check.Case;
import gridsolver.check.Mistake;
import gridsolver.check.Suite;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Chooses the boards that check tries. */
final class BoardPlan {
  /** Of a pack's large cases: far-apart, dense and all-1024. */
  private static final List<Integer> LARGE_KINDS = List.of(0, 6, 1);

  private static final int CASES_PER_LARGE_ONE = 16;

  private BoardPlan() {}

  /** A pack's large cases come round every seven, and all-1024 is the same each time. */
  private static boolean isNew(int largeIndex) {
    return !LARGE_KINDS.contains(largeIndex) && largeIndex % 7 != 1;
  }

  static Suite.Plan<Board> of(BoardSuite suite, String seed, int usualSize) {
    List<Supplier<Case<Board>>> small = new ArrayList<>();
    // In place of a pack's single cell, whose tile is drawn at random.
    small.add(
        () ->
            new Case<>(
                "smallest",
                "The least answer that there is: a best tile that starts too high.",
                Board.of(new long[][] {{2}})));
    IntStream.range(1, BoardSuite.LEADING_CASES)
        .forEach(index -> small.add(() -> suite.small(seed, index)));
    List<Mistake> targets =
        new ArrayList<>(List.of(BoardMistakes.LARGEST_ROW, BoardMistakes.BOXED_TILES));
    for (Move move : Searches.MOVES) {
      targets.add(BoardMistakes.neverMoving(List.of(move)));
    }
    for (Mistake target : targets) {
      small.add(() -> suite.aimedAt(target, new SeededRandom(seed + "/" + target.name())));
    }
    List<Supplier<Case<Board>>> large = new ArrayList<>();
    LARGE_KINDS.forEach(index -> large.add(() -> suite.large(seed, index)));
    return new Suite.Plan<>(
        small,
        index -> suite.small(seed, index == 0 ? 0 : BoardSuite.LEADING_CASES + index - 1),
        large,
        index ->
            suite.large(
                seed,
                IntStream.iterate(2, next -> next + 1)
                    .filter(BoardPlan::isNew)
                    .skip(index)
                    .findFirst()
                    .orElseThrow()),
        CASES_PER_LARGE_ONE,
        usualSize);
  }

  /** Half are woven around a game, and half are a few low tiles strewn at random. */
  static Board fresh(int side, int index, int maxMoves) {
    SeededRandom random = new SeededRandom("fresh/" + side + "/" + index);
    if (random.nextBoolean()) {
      return TightBoards.find(random, side, random.between(Math.min(2, maxMoves), maxMoves), 4);
    }
    byte[] ranks = new byte[side * side];
    int topRank = random.between(1, 4);
    for (int tiles = random.between(1, 2 * ranks.length); tiles > 0; tiles--) {
      ranks[random.nextInt(ranks.length)] = (byte) random.between(1, topRank);
    }
    return new Tiles(side, ranks).toBoard();
  }
}
