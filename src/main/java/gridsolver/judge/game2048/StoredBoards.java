package gridsolver.judge.game2048;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.game2048.Board;
import gridsolver.generate.Grids;
import gridsolver.generate.SeededRandom;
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

  /** Only 5 and 10 moves have stored boards. */
  static List<Board> of(int moves) {
    try (InputStream file =
        StoredBoards.class.getResourceAsStream("/suite/boards-" + moves + ".txt")) {
      return file == null ? List.of() : parse(new String(file.readAllBytes(), UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static List<Board> parse(String text) {
    return text.lines()
        .map(line -> line.replace('.', '0').split(" ", -1))
        .map(StoredBoards::toBoard)
        .toList();
  }

  private static Board toBoard(String[] rows) {
    return Grids.board(
        rows.length, (row, column) -> Grids.tile(Character.digit(rows[row].charAt(column), 36)));
  }

  /** A seed orients all boards the same way, so together they still cover every direction. */
  static Board oriented(Board stored, String seed) {
    SeededRandom random = new SeededRandom(seed + "/kept");
    Board mirrored = Grids.oriented(stored, random.nextBoolean() ? 2 : 0);
    return Grids.upAs(mirrored, random.pick(Grids.MOVES));
  }
}
