package gridsolver.zones;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps that target the edge cases of each optimization. */
class EdgeCasesTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a pair split by the end of a row,        RLR LRL",
    "a square split by the end of a row,      RLR DLU LRL",
    "the other square split likewise,         DLD LUR URU",
    "three sides of a square,                 RDL UDU RRU",
    "a loop around a pair,                    RRRD URLD ULLL",
    "a tail that peaks above its loop,        RDRRD UDUDL URRDU ULULL",
    "two peaks that fall as one leg,          RRDLL UUDUU ULLRU",
    "one peak fed by two rising legs,         RRRD UDUD ULUL",
    "a run that ends in a pair,               RRRRRL UUUUUU ULLLLL",
    "a leg that falls on a square,            RDDL UDLU URUU ULLU",
    "a loop with two peaks,                   RDRD URUD ULLL",
    "a loop of two rows,                      RRRRD ULLLL",
    "a loop that is all hairpins,             RRRD ULDL RURD ULLL",
    "a path that turns back at a square,      RDLL UDLU URUU",
    "a path beside a square,                  RDL ULU URU",
  })
  void atEveryPlaceInAWord(String name, String drawing) {
    List<String> rows = Arrays.asList(drawing.split(" ", -1));
    ReferenceAssertions.assertAgreeInAllOrientations(rows);
    for (int margin = 56; margin <= 65; margin++) {
      String before = "L".repeat(margin);
      ReferenceAssertions.assertAgreeInAllOrientations(
          rows.stream().map(row -> before + row + "RR").toList());
    }
  }

  @Test
  void legsJoinOneRunInEveryWord() {
    int width = 300;
    for (int gap : new int[] {2, 63, 64, 65, 150}) {
      ReferenceAssertions.assertAgreeInAllOrientations(
          SampleMaps.draw(
              4,
              width,
              (row, column) -> {
                if (row == 3) {
                  return column == 0 ? 'U' : 'L';
                }
                if (row == 1) {
                  return column == width - 1 ? 'D' : 'R';
                }
                return column == width - 1 || (row == 0) != (column % gap == 0) ? 'D' : 'U';
              }));
    }
  }

  @Test
  void searchStacksABranchForEveryCellOfALongRun() {
    int width = 3000;
    ReferenceAssertions.assertAgreeInAllOrientations(
        List.of("D".repeat(width), "U" + "L".repeat(width - 2) + "R", "U".repeat(width)));
  }

  @Test
  void onlyTheLastZoneHasTails() {
    ReferenceAssertions.assertAgreeInAllOrientations(
        List.of("RDRLDL", "ULRLRU", "RRDDRL", "ULLULL"));
  }

  @ParameterizedTest
  @CsvSource({"row-snake,2000,2000", "column-snake,2000,2000", "rings,2,500000", "rings,500000,2"})
  void oneHugeLoopNeedsNoRecursion(String family, int height, int width) {
    ArrowMap map = ArrowMap.of(SampleMaps.make(family, height, width, 0));
    assertThat(SafeZones.locate(map, 0, 5).zones())
        .containsExactly(new Zone(0, 0, height * width, height * width));
    assertThat(SafeZones.label(map).at(height - 1, width - 1)).isZero();
  }

  @Test
  void oneHugeTailNeedsNoRecursion() {
    int length = 4_000_000;
    ArrowMap map = ArrowMap.of(List.of("R".repeat(length) + "UU"));
    assertThat(SafeZones.locate(map, 0, 1).zones())
        .containsExactly(new Zone(0, length, 0, length + 1));
  }
}
