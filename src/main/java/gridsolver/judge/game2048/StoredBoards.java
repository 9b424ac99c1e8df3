package gridsolver.judge.game2048;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.game2048.Board;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Boards that BoardHunt, in the tests, found to catch the most wrong programs. Each is a line of
 * suite/boards-MOVES.txt: its rows of ranks in base 36, with a dot for an empty cell.
 */
final class StoredBoards {
  private StoredBoards() {}

  /** Only the judge's numbers of moves have any. */
  static List<Tiles> of(int moves) {
    try (InputStream file =
        StoredBoards.class.getResourceAsStream("/suite/boards-" + moves + ".txt")) {
      return file == null ? List.of() : parse(new String(file.readAllBytes(), UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static List<Tiles> parse(String text) {
    return text.lines().map(StoredBoards::parseLine).toList();
  }

  private static Tiles parseLine(String line) {
    String cells = line.replace(" ", "").replace('.', '0');
    byte[] ranks = new byte[cells.length()];
    for (int cell = 0; cell < ranks.length; cell++) {
      ranks[cell] = (byte) Character.digit(cells.charAt(cell), Character.MAX_RADIX);
    }
    return new Tiles((int) Math.sqrt(ranks.length), ranks);
  }

  /** A seed turns or mirrors all the boards alike, so together they still cover every direction. */
  static TestCase<Board> turned(Tiles kept, String seed) {
    SeededRandom random = new SeededRandom(seed + "/kept");
    Tiles mirrored = random.nextBoolean() ? kept.transposed().rotated() : kept;
    return new TestCase<>(
        "narrow",
        "Few ways lead to the answer, and they look hopeless: a pruning that is not safe.",
        isLarge(kept) ? BoardGroup.LARGE : BoardGroup.PRUNING,
        mirrored.upAs(random.pick(ExhaustiveSearch.MOVES)).toBoard());
  }

  static boolean isLarge(Tiles kept) {
    return kept.cells() > 8 * 8;
  }
}
