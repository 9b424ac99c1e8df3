package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.judge.run.LazyTestCase.Turn;
import gridsolver.judge.run.TestCase;
import java.util.ArrayList;
import java.util.List;

/** The list of boards. Packs number them by their places, so a release may only add at the end. */
final class BoardCatalogue {
  private static final int SEEDED_SMALL = 72;
  private static final int SEEDED_LARGE = 8;

  private static final int ADDED_KINDS = 6;

  private BoardCatalogue() {}

  static List<LazyTestCase<Board>> of(
      SeededBoards seeded, List<Tiles> kept, String seed, int size) {
    List<LazyTestCase<Board>> entries = new ArrayList<>();
    for (int each = 0; each < SEEDED_SMALL; each++) {
      int index = each;
      boolean isKind = index > 0 && index < SeededBoards.LEADING_CASES;
      entries.add(
          new LazyTestCase<>(
              isKind ? Turn.SMALL_KIND : Turn.SMALL, () -> seeded.small(seed, index)));
    }
    for (int each = 0; each < SEEDED_LARGE; each++) {
      int index = each;
      // The kinds are far-apart, all-1024 and dense.
      Turn turn = index == 6 ? Turn.LARGEST : index < 2 ? Turn.LARGE_KIND : Turn.LARGE;
      entries.add(new LazyTestCase<>(turn, () -> seeded.large(seed, index)));
    }
    entries.add(plain(Turn.LEAST, "smallest", BoardGroup.NO_MOVE, new long[][] {{2}}));
    entries.add(plain(Turn.SMALL, "lone-tile", BoardGroup.NO_MOVE, new long[][] {{0, 0}, {0, 2}}));
    entries.add(plain(Turn.SMALL, "one-pair", BoardGroup.ONE_MOVE, new long[][] {{2, 0}, {2, 0}}));
    for (int added = 0; entries.size() < size; added++) {
      Turn turn = added < ADDED_KINDS ? Turn.SMALL_KIND : Turn.TELLING;
      if (added < kept.size()) {
        Tiles board = kept.get(added);
        entries.add(
            new LazyTestCase<>(
                StoredBoards.isLarge(board) ? Turn.LARGE : turn,
                () -> StoredBoards.turned(board, seed)));
      } else {
        SeededRandom random = new SeededRandom(seed + "/added/" + added);
        entries.add(new LazyTestCase<>(turn, () -> seeded.tight(random, BoardGroup.PRUNING)));
      }
    }
    return entries;
  }

  private static LazyTestCase<Board> plain(
      Turn turn, String name, BoardGroup group, long[][] tiles) {
    String purpose =
        "The least tiles: a best tile that starts too high, or is seen only at the end.";
    return new LazyTestCase<>(turn, () -> new TestCase<>(name, purpose, group, Board.of(tiles)));
  }
}
