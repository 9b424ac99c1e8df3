package gridsolver.zones;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.Supplier;

/** Compares every result of the solver with that of the reference implementation. */
final class ReferenceAssertions {
  private ReferenceAssertions() {}

  static void assertAgree(List<String> rows) {
    Supplier<String> drawing = () -> "\n" + String.join("\n", rows) + "\n";
    ArrowMap map = ArrowMap.of(rows);
    List<Zone> zones = NaiveZones.zones(rows);
    int exits = (int) zones.stream().filter(zone -> zone.loopLength() == 0).count();
    ZoneCount count = new ZoneCount(zones.size(), exits);
    assertEquals(count, SafeZones.count(map), drawing);
    assertEquals(new ZonePage(count, zones), SafeZones.locate(map, 0, Integer.MAX_VALUE), drawing);

    // A part of the list cannot infer one size from the rest, so between them all are searched.
    int half = (zones.size() + 1) / 2;
    assertEquals(zones.subList(0, half), SafeZones.locate(map, 0, half).zones(), drawing);
    assertEquals(
        zones.subList(half, zones.size()), SafeZones.locate(map, half, half).zones(), drawing);

    int[][] expected = NaiveZones.labels(rows);
    ZoneLabels labels = SafeZones.label(map);
    int[] actual = new int[map.columns()];
    for (int row = 0; row < map.rows(); row++) {
      for (int column = 0; column < map.columns(); column++) {
        actual[column] = labels.at(row, column);
      }
      assertArrayEquals(expected[row], actual, drawing);
    }
  }

  /** The solver treats all four directions differently, so this tries all eight symmetries. */
  static void assertAgreeInAllOrientations(List<String> rows) {
    List<String> turned = rows;
    for (int turn = 0; turn < 4; turn++) {
      turned = SampleMaps.transposed(turned);
      assertAgree(turned);
      turned = SampleMaps.mirrored(turned);
      assertAgree(turned);
    }
  }
}
