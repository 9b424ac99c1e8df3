package gridsolver.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.NaiveZones;
import gridsolver.zones.Zone;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapCasesTest {
  @ParameterizedTest
  @MethodSource("gridsolver.generate.MapCases#families")
  void noArrowLeavesAndSizeIsTheLongerSide(String family) {
    for (int size = 1; size <= 12; size++) {
      for (ArrowMap map : maps(family, size)) {
        assertThat(Math.max(map.rows(), map.columns())).isEqualTo(size);
        assertThat(zones(map)).noneMatch(zone -> zone.loopLength() == 0);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("gridsolver.generate.MapCases#families")
  void seedsVaryTheDefaultMap(String family) {
    assertThat(MapCases.defaultSize(family)).isEqualTo(10);
    assertThat(new HashSet<>(maps(family, 10))).hasSizeGreaterThanOrEqualTo(10);
  }

  @ParameterizedTest
  @MethodSource("gridsolver.generate.MapCases#families")
  void theFewestCellsAreKnownWithoutGenerating(String family) {
    assertThat(maps(family, 4).stream().mapToLong(MapCasesTest::cells).min())
        .hasValue(MapCases.cells(family, 4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"row-snake", "column-snake", "reverse-snake", "spiral"})
  void oneWalkCoversAllButALine(String family) {
    for (ArrowMap map : mapsOfEverySize(family)) {
      assertThat(zones(map)).extracting(Zone::loopLength).containsExactly(2);
      assertThat(longestWalk(map)).isGreaterThanOrEqualTo(cells(map) - map.rows() + 2);
    }
  }

  @ParameterizedTest
  @CsvSource({"row-snake, D, U", "reverse-snake, U, D", "column-snake, R, L"})
  void aSnakeCrossesToEachNextLineOnce(String family, char heading, String backward) {
    for (ArrowMap map : mapsOfEverySize(family)) {
      String arrows = String.join("", rows(map));
      assertThat(arrows.chars().filter(arrow -> arrow == heading)).hasSize(map.rows() - 1);
      assertThat(arrows).doesNotContain(backward);
    }
  }

  @Test
  void spiralsWindBothInAndOut() {
    Set<Boolean> endsAtTheEdge = new HashSet<>();
    for (ArrowMap map : maps("spiral", 21)) {
      Zone end = zones(map).get(0);
      int fromCentre = Math.max(Math.abs(end.row() - 10), Math.abs(end.column() - 10));
      assertThat(fromCentre).isIn(0, 1, 2, 10);
      endsAtTheEdge.add(fromCentre == 10);
    }
    assertThat(endsAtTheEdge).containsOnly(true, false);
  }

  @Test
  void pairsNeedTheMostZonesPossible() {
    for (ArrowMap map : mapsOfEverySize("pairs")) {
      assertThat(zones(map)).hasSize(cells(map) / 2);
    }
  }

  @Test
  void eachRingIsOneLoop() {
    for (ArrowMap map : mapsOfEverySize("rings")) {
      assertThat(zones(map).stream().map(Zone::loopLength))
          .containsExactlyElementsOf(
              IntStream.range(0, map.rows() / 2)
                  .mapToObj(ring -> 4 * (map.rows() - 1 - 2 * ring))
                  .toList());
    }
  }

  @Test
  void aMazeIsOneZoneWithLongBranches() {
    assertThat(mapsOfEverySize("maze")).allMatch(map -> zones(map).size() == 1);
    for (ArrowMap map : maps("maze", 20)) {
      assertThat(longestWalk(map)).isBetween(100, 350);
    }
  }

  @Test
  void lateTailsMakeMoreWalksThanZones() {
    for (ArrowMap map : mapsOfEverySize("late-tails")) {
      Set<Integer> visited = new HashSet<>();
      long walks =
          IntStream.range(0, cells(map)).filter(cell -> walk(map, cell, visited) > 0).count();
      assertThat(walks).isGreaterThanOrEqualTo(2L * zones(map).size());
    }
  }

  @Test
  void linesAreOneCellThickAndMayBeLongerThanASquare() {
    ArrowMap row = MapCases.generate("single-row", "", 100_000);
    ArrowMap column = MapCases.generate("single-column", "", 100_000);
    assertThat(List.of(row.rows(), row.columns())).containsExactly(1, 100_000);
    assertThat(List.of(column.rows(), column.columns())).containsExactly(100_000, 1);
  }

  @Test
  void oblongsAreWideOrTall() {
    assertThat(
            mapsOfEverySize("oblong").stream()
                .map(map -> Integer.compare(map.rows(), map.columns())))
        .containsOnly(-1, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          random     | 1        | size is 1, but the family random has sizes 2 to 5000.
          maze       | 5001     | size is 5001, but the family maze has sizes 2 to 5000.
          late-tails | 2        | has sizes 3 to 5000.
          single-row | 25000001 | has sizes 2 to 25000000.
          nope       | 10       | family must be one of random, row-snake,
          """)
  void aRefusalSaysWhatCanBeMade(String family, int size, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MapCases.generate(family, "", size))
        .withMessageContaining(message);
  }

  private static List<ArrowMap> mapsOfEverySize(String family) {
    List<ArrowMap> maps = new ArrayList<>();
    for (int size = 1; size <= 9; size++) {
      maps.addAll(maps(family, size));
    }
    assertThat(maps).isNotEmpty();
    return maps;
  }

  /** Maps from 25 seeds, or none if the family cannot make them. */
  private static List<ArrowMap> maps(String family, int size) {
    return IntStream.range(0, MapCases.canMake(family, size) ? 25 : 0)
        .mapToObj(seed -> MapCases.generate(family, "seed " + seed, size))
        .toList();
  }

  private static List<String> rows(ArrowMap map) {
    return IntStream.range(0, map.rows()).mapToObj(map::row).toList();
  }

  private static List<Zone> zones(ArrowMap map) {
    return NaiveZones.zones(rows(map));
  }

  private static int cells(ArrowMap map) {
    return map.rows() * map.columns();
  }

  private static int longestWalk(ArrowMap map) {
    return IntStream.range(0, cells(map))
        .map(cell -> walk(map, cell, new HashSet<>()))
        .max()
        .orElseThrow();
  }

  /** Follows the arrows to a visited cell, and returns how many cells were new. */
  private static int walk(ArrowMap map, int start, Set<Integer> visited) {
    int before = visited.size();
    for (int cell = start; visited.add(cell); ) {
      Arrow arrow = map.arrow(cell / map.columns(), cell % map.columns());
      cell += arrow.rowStep() * map.columns() + arrow.columnStep();
    }
    return visited.size() - before;
  }
}
