package gridsolver.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.NaiveSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardCasesTest {
  private static final int[] SIZES = {1, 2, 3, 4, 5, 6, 7, 20, 64};

  @ParameterizedTest
  @MethodSource("gridsolver.generate.BoardCases#families")
  void boardsAreLegalForTheJudge(String family) {
    for (int size : SIZES) {
      for (int maxMoves : new int[] {0, 1, 5, 10, 20}) {
        for (Board board : boards(family, size, maxMoves, 2)) {
          assertThat(List.of(board.rows(), board.columns())).containsOnly(size);
          assertThat(tiles(board).min().orElseThrow()).isGreaterThanOrEqualTo(2);
          assertThat(board.largestTile()).isLessThanOrEqualTo(1024);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("gridsolver.generate.BoardCases#families")
  void seedsVaryTheDefaultBoard(String family) {
    int size = BoardCases.defaultSize(family);
    assertThat(size).isEqualTo(family.equals("single-cell") ? 1 : 4);
    assertThat(boards(family, size, 5, 50).stream().distinct())
        .hasSizeGreaterThan(size == 1 ? 7 : 35);
  }

  @ParameterizedTest
  @CsvSource({"random, 120, 400", "sparse, 60, 60", "half-full, 200, 200", "dense, 400, 400"})
  void densityIsAsNamed(String family, long least, long most) {
    assertThat(boards(family, 20, 5, 20))
        .allSatisfy(board -> assertThat(tiles(board).count()).isBetween(least, most));
  }

  @Test
  void onlySixFamiliesDependOnMaxMoves() {
    assertThat(BoardCases.families())
        .filteredOn(family -> !family.equals("single-cell"))
        .filteredOn(family -> !boards(family, 5, 2, 10).equals(boards(family, 5, 7, 10)))
        .containsOnly(
            "runs-of-three", "runs-of-four", "gaps", "chain", "exact-moves", "one-more-move");
  }

  @ParameterizedTest
  @ValueSource(strings = {"runs-of-three", "runs-of-four", "gaps"})
  void manyPatternBoardsHaveNoMoveToSpare(String family) {
    assertThat(boards(family, 4, 5, 60))
        .filteredOn(board -> NaiveSolver.solve(board.toArray(), 5).moves().size() == 5)
        .hasSizeGreaterThan(22);
  }

  @Test
  void smallTilesAreTwoToEight() {
    assertThat(tiles(BoardCases.generate("small-tiles", "", 20, 5))).containsOnly(2L, 4L, 8L);
  }

  @Test
  void largeTilesOverflowAShort() {
    Board board = BoardCases.generate("large-tiles", "", 20, 5);
    assertThat(NaiveSolver.solve(board.toArray(), 5).answer()).isGreaterThan(Short.MAX_VALUE);
  }

  @ParameterizedTest
  @CsvSource({"runs-of-three, 3", "runs-of-four, 4"})
  void someLineHasARunOfExactlyThatLength(String family, int length) {
    assertThat(boardsOfEverySize(family)).allMatch(board -> hasRun(board, length));
  }

  @Test
  void someLineHasEqualTilesAcrossAGap() {
    assertThat(boardsOfEverySize("gaps")).allMatch(BoardCasesTest::hasPairAcrossGap);
  }

  @Test
  void noMoveChangesAStuckBoard() {
    for (Board board : boardsOfEverySize("stuck")) {
      for (Move move : Move.values()) {
        assertThat(NaiveSolver.slide(board.toArray(), move)).isDeepEqualTo(board.toArray());
      }
    }
  }

  @Test
  void aChainDoublesFromOnePairAndOutlastsTheMoves() {
    for (Board board : boardsOfEverySize("chain")) {
      long[] links = tiles(board).sorted().toArray();
      assertThat(links).hasSizeGreaterThanOrEqualTo(board.rows() == 2 ? 4 : 7);
      for (int link = 1; link < links.length; link++) {
        assertThat(links[link]).isEqualTo(links[0] << (link - 1));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          random        | 0  | 5  | size is 0, but the family random has sizes 1 to 64.
          random        | 65 | 5  | size is 65, but the family random has sizes 1 to 64.
          runs-of-four  | 3  | 5  | size is 3, but the family runs-of-four has sizes 4 to 64.
          single-cell   | 4  | 5  | size is 4, but the family single-cell has only size 1.
          exact-moves   | 2  | 5  | family exact-moves takes 0 to 3. Lower it, or use size 3 or more.
          exact-moves   | 20 | 17 | takes 0 to 16. Lower it, or use size 25 or more.
          one-more-move | 64 | 20 | takes 0 to 19. No size takes 20.
          dense         | 4  | -1 | maxMoves is -1, but at size 4 the family dense takes 0 to 20.
          nope          | 4  | 5  | family must be one of random, sparse,
          """)
  void aRefusalSaysWhatCanBeMade(String family, int size, int maxMoves, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BoardCases.generate(family, "", size, maxMoves))
        .withMessageContaining(message);
  }

  private static List<Board> boardsOfEverySize(String family) {
    List<Board> boards = new ArrayList<>();
    for (int size : SIZES) {
      boards.addAll(boards(family, size, 5, size < 20 ? 30 : 4));
    }
    assertThat(boards).isNotEmpty();
    return boards;
  }

  /** A board for each seed, or none if the family cannot make them. */
  private static List<Board> boards(String family, int size, int maxMoves, int seeds) {
    return IntStream.range(0, BoardCases.canMake(family, size, maxMoves) ? seeds : 0)
        .mapToObj(seed -> BoardCases.generate(family, "seed " + seed, size, maxMoves))
        .toList();
  }

  private static LongStream tiles(Board board) {
    return Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).filter(tile -> tile != 0);
  }

  private static boolean hasRun(Board board, int length) {
    for (long[] line : lines(board)) {
      int start = 0;
      for (int end = 1; end <= line.length; end++) {
        if (end == line.length || line[end] != line[start]) {
          if (line[start] != 0 && end - start == length) {
            return true;
          }
          start = end;
        }
      }
    }
    return false;
  }

  private static boolean hasPairAcrossGap(Board board) {
    for (long[] line : lines(board)) {
      long last = line[0];
      for (int place = 1; place < line.length; place++) {
        if (line[place] != 0 && line[place] == last && line[place - 1] == 0) {
          return true;
        }
        last = line[place] == 0 ? last : line[place];
      }
    }
    return false;
  }

  private static List<long[]> lines(Board board) {
    List<long[]> lines = new ArrayList<>(List.of(board.toArray()));
    for (int index = 0; index < board.columns(); index++) {
      int column = index;
      lines.add(Arrays.stream(board.toArray()).mapToLong(row -> row[column]).toArray());
    }
    return lines;
  }
}
