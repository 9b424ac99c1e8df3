package gridsolver.api.zones;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static gridsolver.api.ErrorAssertions.assertInvalidAt;
import static gridsolver.api.ErrorAssertions.assertRejected;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import gridsolver.api.ErrorCode;
import gridsolver.zones.ArrowMap;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapSyntaxTest {
  private static final ArrowMap MAP = ArrowMap.of(List.of("RDL", "ULR"));

  private static ArrowMap read(String text) {
    return SafeZonesPuzzle.INSTANCE.requests().syntax().fromText(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 3\nRDL\nULR\n",
        "2 3\r\nRDL \r\n\r\n ULR",
        "2 3\nrdl\nULr",
        "2 3\nESW\nnwe",
        "2 3\n>v<\n^<>",
        "2 3\n>V<\n^<>",
        "2 3\n→↓←\n↑←→",
        "2,3,\nR,D,L\nU,L,R",
        "2\t3\nR\tD\tL\nU\tL\tR",
        "RDL\nULR",
        "R D L\nU L R",
        "→↓←\n↑←→",
        "\"RDL\",\n\"ULR\"",
        "[['R', 'D', 'L'], ['U', 'L', 'R']]",
        "2 3 RDL ULR",
        "2 3 rdl ulr\n=> 2",
        "16724\nInput:\n2 3\nRDL\nULR\n2",
        "예제 입력 1\n2 3\nRDL\nULR\n예제 출력 1\n2",
        "2 3\nESW\nNWE\nanswer: 2",
        "2 3\n>v<\n^<>\n=> 2",
        "2 3\nRDL\nULR\nresult",
        "2 3\nRDL\nULR\nend"
      })
  void readsTheCleanMap(String text) {
    assertThat(read(text)).isEqualTo(MAP);
  }

  @Test
  void skipsANoteAsWideAsTheMap() {
    assertThat(read("1 8\nEWEWEWEW\nanswer: 4").columns()).isEqualTo(8);
    assertThat(read("1 4\n><><\n=> >2").columns()).isEqualTo(4);
    assertThat(read("1 1\nR\nzone R alone").rows()).isEqualTo(1);
    assertThat(read("1 2\nRL\n?").rows()).isEqualTo(1);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("2 2\nRX\nUL", 2, 2, "'X' is not an arrow"),
        arguments("2 2\nXR\nUL", 2, 1, "'X' is not an arrow"),
        arguments("1 5\nRRRR😀", 2, 1, "is not a row"),
        arguments("1 12\nRRRRRRRRRR😀", 2, 11, "'😀' is not an arrow"),
        arguments("2 2\nRL\nEW", 3, 1, "'E' is an arrow of NSWE, but the map began in UDLR"),
        arguments("2 2\n><\nRL", 3, 1, "'R' is an arrow of UDLR, but the map began in ^v<>"),
        arguments("3 2\nRDL\nULR", 2, 1, "width is 3, but the header says 2"),
        arguments("RDL\nUL", 2, 1, "width is 2, but line 1 has 3"),
        arguments("RX\nUL", 1, 2, "'X' is not an arrow"),
        arguments("2 2\nR,,L\nU,L", 2, 4, "blank cell"),
        arguments("2 0\n", 1, 1, "side of 0"),
        arguments("0 2\n", 1, 1, "side of 0"),
        arguments("3 2 RDL ULR", 1, 1, "asks for 3 rows, each as one word, but 2 follow"),
        arguments("2 2 RDL ULR", 1, 5, "width is 3"),
        arguments("2 2 RL\nRL", 1, 1, "but 1 follow"),
        arguments("RDLULR", 1, 1, "--data-binary"),
        arguments("2\nRL\nRL", 1, 1, "If line 1 is the header, make it a line with the sides N M"),
        arguments("RL\nRL\n1 2\nRL", 3, 1, "no header above the rows"),
        arguments("RX\n1 2\nRL", 1, 1, "above the header"),
        arguments("1 2\nRL\nRLRLRL", 3, 1, "more of the grid"),
        arguments("1 2\nRL\n><", 3, 1, "more of the grid"),
        arguments("1 2\nRL\nR:", 3, 1, "more of the grid"),
        arguments("1 2\nRL\nRXL", 3, 1, "more of the grid"),
        arguments("1 2\nRL\nRLXRL", 3, 1, "more of the grid"),
        arguments("1 1\nR\nX", 3, 1, "more of the grid"),
        arguments("1 4\nRLRL\nRXXL", 3, 1, "more of the grid"),
        arguments("1 4\n><><\n>xx<", 3, 1, "more of the grid"),
        arguments("1 2\nRL\nRL # forgotten", 3, 1, "more of the grid"),
        arguments("1 2\nRL\n1 2\nRL", 3, 1, "send several grids as a batch"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void rejectsWithThePlaceAndTheCause(String text, int line, int column, String says) {
    assertInvalidAt(() -> read(text), line, column, says);
  }

  @Test
  void rejectsAHeaderPastTheLimitBeforeItsRows() {
    assertInvalid(() -> read("5000 5000\n"), "end after 0");
    assertRejected(() -> read("5001 5000\n"), ErrorCode.TOO_LARGE, "5001 x 5000");
    assertRejected(
        () -> read("99999999999999999999 99999999999999999999\nRL"),
        ErrorCode.TOO_LARGE,
        "25,000,000");
  }

  @Test
  void rejectsRowsWithoutAHeaderOnceTheyPassTheLimit() {
    String row = "R".repeat(5000) + "\n";
    assertRejected(() -> read(row.repeat(5001)), ErrorCode.TOO_LARGE, "5001 x 5000");
  }
}
