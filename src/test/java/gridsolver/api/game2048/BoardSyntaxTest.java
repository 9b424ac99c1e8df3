package gridsolver.api.game2048;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static gridsolver.api.ErrorAssertions.assertInvalidAt;
import static gridsolver.api.ErrorAssertions.assertRejected;
import static gridsolver.api.ErrorAssertions.problemOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.game2048.Board;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardSyntaxTest {
  private static final Board PAIR = Board.of(new long[][] {{2, 0}, {16, 4}});
  private static final String TRIPLE = "3\n2 0 4\n8 8 0\n1 2 4\n";

  private static Board read(String text) {
    return Game2048Puzzle.INSTANCE.requests().syntax().fromText(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2\n2 0\n16 4",
        "2\r\n2 0\r\n16 4\r\n",
        "2\r2 0\r16 4\r",
        "2\u20282 0\u008516 4\u2029",
        "\uFEFF2\n2 0\n16 4",
        "\n \n2\n\n2 0\n\t\n16 4\n\n",
        " 2 \n  2   0 \n16 4\u200B",
        "2\n2\u00A00\n16\u30004",
        "2\t\n2\t0\n16\t4",
        "2\n\t2\t0\n\t16\t4",
        "2\n\t2 0\n16 4",
        "2,\n2,0\n16,4",
        "2;0;\n;;\n16;4;\n;;",
        "sep=;\n2;0\n16;4",
        "2,\t\t0\n16 ,\t4",
        "2|\t\t0\n16|4",
        "\"2\",\"0\"\n\"16\",\"4\"",
        "[[2, 0],\n [16, 4]]",
        "{{2,\t0},\n\t{16,\t4}};",
        "[ [2, 0]\n, [16, 4] ]",
        "(2, 0)\n(16, 4)",
        "{{2,0},{16,4}}",
        "[ [ 2, 0 ], [ 16, 4 ], ]\n",
        "[[2] 2 0 16 4]",
        "2\n2 0\n\uFEFF16 4",
        "x\n2\n2 0\n16 4",
        "\n\n\n\n\n\n\n\n\n\n```text\n2 0\n16 4\n```",
        "2 [2,0] [16,4]",
        "[2 [2,0] [16,4]]",
        "| 2 | 0 |\n|---|:---:|\n| 16 | 4 |",
        "+---+---+\n| 2 | 0 |\n| 16 | 4 |\n+---+---+",
        "```text\n2 0\n16 4\n```",
        "2.0 0.0\n1.6E+01 4e0",
        "２\n２ ０\n１６ ４",
        "2 2 0 16 4",
        "Input:\n2 2 0 16 4\n=> 16",
        "2 2 0 16 4\n예제 출력 1\n16",
        "예제 입력 1\n2\n2 0\n16 4\n예제 출력 1\n16",
        "Case #1\n예제 1\n2\n2 0\n16 4\nanswer: 16",
        "2\n2 0\n16 4\n= 16",
        "2\n2 0\n16 4\n→ 16",
        "2\n2 0\n16 4\n#1 16",
        "2\n2 0\n16 4\n.",
        "2\n2 0\n16 4\nanswer: 16 in 0 moves",
        "2\n2 0\n16 4\nmine\n4\ntheirs\n16"
      })
  void readsTheCleanBoard(String text) {
    assertThat(read(text)).isEqualTo(PAIR);
  }

  @Test
  void tellsAFirstRowFromAHeaderWithItsCells() {
    assertThat(read("1 2")).isEqualTo(Board.of(new long[][] {{2}}));
    assertThat(read("1 2\n4 8")).isEqualTo(Board.of(new long[][] {{1, 2}, {4, 8}}));
    assertThat(read("2 2 2 4 4\n".repeat(5)).rows()).isEqualTo(5);
  }

  @Test
  void readsTheProblemsOwnTitleAndTheAnswerOfASingleCell() {
    assertThat(read("2048 (Easy)\n" + TRIPLE)).isEqualTo(read(TRIPLE));
    assertThat(read("1\n16\n예제 출력 1\n16").largestTile()).isEqualTo(16);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("[[2 2 0 16 4]]", 1, 1, "could be one row"),
        arguments("[\n  (2, 2, 4, 8, 16),\n]", 2, 1, "could be one row"),
        arguments("[[2,2,4,8,16]];", 1, 1, "could be one row"),
        arguments("2\n2 2\n16", 3, 3, "width is 1"),
        arguments("2\n2 2\n4 6", 3, 3, "'6' is not a tile"),
        arguments("2\r\n\r\n2 2\r\n-4 8", 4, 1, "'-4' is not a tile"),
        arguments("\uFEFF2 2 2 4 3", 1, 9, "'3' is not a tile"),
        arguments("2\n2 2\n4 2199023255552", 3, 3, "to 2^40"),
        arguments("1\n18446744073709551618", 2, 1, "is not a tile"),
        arguments("2\n2 2\n4 2.5", 3, 3, "'2.5'"),
        arguments("2\n2 2\n4 \"1,024\"", 3, 6, "thousands separators"),
        arguments("2\n2 2\n4 1.024", 3, 3, "thousands separators"),
        arguments("2\n2 2\n4 \u001Bc", 3, 3, "<U+001B>"),
        arguments("2\n2 2\n4", 3, 2, "width is 1, but the header says 2"),
        arguments("2\n2 2 8 8\n4 4", 2, 5, "width is 4, but the header says 2"),
        arguments("2 2 2\n4 4\n8 8 8", 2, 4, "width is 2, but line 1 has 3"),
        arguments("\n2\n2 2", 2, 1, "end after 1 of the 2"),
        arguments("2\n2 2\nanswer: 4", 3, 1, "'answer: 4' is not a row, so the rows end after 1"),
        arguments("0\n", 1, 1, "side of 0"),
        arguments("3\n2,,2\n4,4,4\n8,8,8", 2, 4, "blank cell"),
        arguments("2\n,2,2\n4,4", 2, 2, "blank cell"),
        arguments("2\n2\t\t2\n4\t4", 2, 4, "blank cell"),
        arguments("2\n| | 2 | 2 |\n4 4", 2, 5, "blank cell"),
        arguments("2\n| 2 | | 2 |\n4 4", 2, 9, "blank cell"),
        arguments("2\n[2],,[2]\n4 4", 2, 7, "blank cell"),
        arguments("2\t4\t\n\t4\t2", 2, 1, "start in different columns"),
        arguments("2\n2 2\n4 4\u0080", 3, 3, "'4<U+0080>'"),
        arguments("2\n2 2\n-\n4 4", 3, 1, "'-' is not a row"),
        arguments("2\n2 2\n4 4\n~4", 4, 1, "more of the grid"),
        arguments("2\n2 2\n- -\n4 4", 3, 1, "'-' is not a tile"),
        arguments("2\n2 2\n-- --\n4 4", 3, 1, "'-- --' is not a row"),
        arguments("2\n2 2\n4 4\n8 8", 4, 1, "more of the grid"),
        arguments("2\n2 2\n4 4\n8 8 8", 4, 1, "more of the grid"),
        arguments("2\n2 2\n4 4\n64 6O", 4, 1, "more of the grid"),
        arguments("2\n2 2\n4 4\nx x", 4, 1, "more of the grid"),
        arguments("2\n2 2\n4 4\n8 eight", 4, 1, "more of the grid"),
        arguments("2\n2 2\n4 4\nrow three: 8 8", 4, 1, "more of the grid"),
        arguments(TRIPLE + "8 eight 8", 5, 1, "more of the grid"),
        arguments("2\n2 2\n4 4\n88", 4, 1, "write '=>' before it"),
        arguments("2 2 2 4 4\n88", 2, 1, "write '=>' before it"),
        arguments("1\n2\n예제 입력 2\n1\n4", 5, 1, "more of the grid"),
        arguments("8 eight\n2\n2 2\n4 4", 1, 1, "above the header on line 2"),
        arguments("Input:\n2 2\n4 4", 1, 1, "no header above the rows"),
        arguments("2 2\n4 4\n=> 8", 3, 1, "no header above the rows"),
        arguments("2 2 2\n4 4 4", 2, 1, "2 rows of 3 cells"),
        arguments(
            "3 3\n2 2 2\n4 4 4\n8 8 8",
            1,
            1,
            "If line 1 is the header, make it a line with the side N"),
        arguments("2 4\n2 2 2 2\n4 4 4 4", 2, 5, "If line 1 is the header"),
        arguments("2 2 2 4", 1, 1, "asks for 2 x 2 cells, but 3 follow"),
        arguments("22 24 4", 1, 1, "--data-binary"),
        arguments("hello\nworld", 1, 1, "'hello' starts no grid"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void rejectsWithThePlaceAndTheCause(String text, int line, int column, String says) {
    assertInvalidAt(() -> read(text), line, column, says);
  }

  @Test
  void givesOnlyTheHintsThatApply() {
    assertThat(problemOf(() -> read("2 2\n4 4\n4 6")).detail())
        .doesNotContain("header", "curl", "thousands");
    assertThat(problemOf(() -> read("2\n2 2\n4 4\n8 8")).detail()).doesNotContain("=>");
    assertInvalid(() -> read(" \n,,\n"), "holds no grid");
  }

  @Test
  void takesASideOf64AndRejects65BeforeItsRows() {
    String row = "2 ".repeat(64) + "\n";
    assertThat(read("64\n" + row.repeat(64))).isEqualTo(read(row.repeat(64)));
    for (String text : List.of("65\n2", "2 " + row + "2 2", row.repeat(65))) {
      ApiException problem = assertRejected(() -> read(text), ErrorCode.TOO_LARGE, "a side of 65");
      assertThat(problem.detail()).doesNotContain("curl");
    }
  }
}
