package gridsolver.zones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrowMapTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 63, 64, 65, 128, 200})
  void rowsReadBackAsTheyWereGiven(int width) {
    List<String> rows = SampleMaps.make("random", 70, width, width);
    ArrowMap map = ArrowMap.of(rows);
    assertThat(map.columns()).isEqualTo(width);
    assertThat(IntStream.range(0, map.rows()).mapToObj(map::row)).isEqualTo(rows);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 9, 2047, 2048, 2049, 5000})
  void keepsEveryLetterOfARowAndRejectsAnyOtherCharacter(int columns) {
    Random random = new Random(columns);
    List<String> rows =
        Stream.generate(
                () ->
                    random
                        .ints(columns, 0, 4)
                        .mapToObj(index -> "UDLR".substring(index, index + 1))
                        .collect(Collectors.joining()))
            .limit(3)
            .toList();
    ArrowMap.Builder builder = ArrowMap.builder(columns);
    for (String row : rows) {
      for (char character = 0; character < 400; character++) {
        StringBuilder corrupted = new StringBuilder(row);
        corrupted.setCharAt(random.nextInt(columns), character);
        assertThat("UDLR".indexOf(character) >= 0 || !builder.tryAddRow(corrupted.toString()))
            .isTrue();
      }
      assertThat(builder.tryAddRow(row)).isTrue();
    }
    assertThat(IntStream.range(0, 3).mapToObj(builder.build()::row)).isEqualTo(rows);
  }

  @Test
  void arrowsAreFoundOnlyOnTheMap() {
    ArrowMap map = ArrowMap.of(List.of("UD", "LR", "RR"));
    assertThat(List.of(map.arrow(0, 0), map.arrow(0, 1), map.arrow(1, 0), map.arrow(1, 1)))
        .containsExactly(Arrow.UP, Arrow.DOWN, Arrow.LEFT, Arrow.RIGHT);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> map.arrow(0, 2));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> map.arrow(3, 0));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> map.row(3));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 7, 63, 64, 127, 128, 130})
  void onlyFourCharactersAreArrows(int column) {
    StringBuilder accepted = new StringBuilder();
    for (char character = 0; character < 0x300; character++) {
      String row = "D".repeat(column) + character + "R".repeat(130 - column);
      if (ArrowMap.builder(131).tryAddRow(row)) {
        accepted.append(character);
      }
    }
    assertThat(accepted).hasToString("DLRU");
  }

  @Test
  void rejectedRowLeavesNoTrace() {
    ArrowMap.Builder builder = ArrowMap.builder(150);
    assertThat(builder.tryAddRow("UR".repeat(75))).isTrue();
    assertThat(builder.tryAddRow("D".repeat(149) + "d")).isFalse();
    assertThat(builder.tryAddRow("D".repeat(148) + "😀")).isFalse();
    assertThat(builder.tryAddRow("D".repeat(149))).isFalse();
    assertThat(builder.tryAddRow("D".repeat(151))).isFalse();
    assertThat(builder.tryAddRow("L".repeat(150))).isTrue();
    assertThat(builder.build()).isEqualTo(ArrowMap.of(List.of("UR".repeat(75), "L".repeat(150))));
  }

  @Test
  void laterRowsDoNotChangeABuiltMap() {
    ArrowMap.Builder builder = ArrowMap.builder(2);
    builder.tryAddRow("RL");
    ArrowMap first = builder.build();
    builder.tryAddRow("DD");
    assertThat(first).isEqualTo(ArrowMap.of(List.of("RL")));
    assertThat(builder.build()).isEqualTo(ArrowMap.of(List.of("RL", "DD")));
  }

  @Test
  void largestMapIsAcceptedAndNoLarger() {
    String row = "U".repeat(ArrowMap.MAX_CELLS / 5);
    ArrowMap.Builder builder = ArrowMap.builder(row.length());
    for (int added = 0; added < 5; added++) {
      assertThat(builder.tryAddRow(row)).isTrue();
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.tryAddRow(row))
        .withMessage("A map has at most 25000000 cells, not 6 x 5000000");
    assertThat(builder.build().rows()).isEqualTo(5);
  }

  @Test
  void errorsNameTheirCause() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowMap.of(List.of("RL", "RLL")))
        .withMessage("Row 1 has 3 cells, but row 0 has 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowMap.of(List.of("RLL", "UDx")))
        .withMessage("Row 1, column 2 holds 'x', not U, D, L or R");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowMap.of(List.of()))
        .withMessageContaining("at least one row");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ArrowMap.builder(0))
        .withMessage("A map has 1 to 25000000 columns, not 0");
    assertThatIllegalArgumentException().isThrownBy(() -> ArrowMap.builder(ArrowMap.MAX_CELLS + 1));
    assertThatIllegalStateException().isThrownBy(ArrowMap.builder(ArrowMap.MAX_CELLS)::build);
  }

  @Test
  void mapsAreEqualInShapeAndArrows() {
    ArrowMap map = ArrowMap.of(List.of("LL", "LL"));
    assertThat(map)
        .isEqualTo(ArrowMap.of(List.of("LL", "LL")))
        .hasSameHashCodeAs(ArrowMap.of(List.of("LL", "LL")))
        .hasToString("ArrowMap[2 x 2]")
        .isNotEqualTo(null);
    for (List<String> other :
        List.of(List.of("LL"), List.of("L", "L"), List.of("LL", "LU"), List.of("LL", "LR"))) {
      assertThat(map)
          .isNotEqualTo(ArrowMap.of(other))
          .doesNotHaveSameHashCodeAs(ArrowMap.of(other));
    }
  }
}
