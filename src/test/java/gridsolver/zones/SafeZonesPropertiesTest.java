package gridsolver.zones;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SafeZonesPropertiesTest {
  @Provide
  Arbitrary<List<String>> maps() {
    return Combinators.combine(
            Arbitraries.of(SampleMaps.FAMILIES),
            Arbitraries.integers().between(1, 80),
            Arbitraries.integers().between(1, 140),
            Arbitraries.integers().between(0, 100),
            Arbitraries.longs())
        .as(
            (family, height, width, changes, seed) ->
                SampleMaps.withRandomChanges(
                    SampleMaps.make(family, height, width, seed), changes, new Random(seed)));
  }

  @Property(seed = "16724", tries = 200)
  void turningOrMirroringKeepsTheZones(@ForAll("maps") List<String> rows) {
    List<String> mirrored = SampleMaps.mirrored(rows);
    for (List<String> moved : List.of(mirrored, SampleMaps.transposed(mirrored))) {
      assertThat(SafeZones.count(ArrowMap.of(moved))).isEqualTo(SafeZones.count(ArrowMap.of(rows)));
      assertThat(shapes(moved)).isEqualTo(shapes(rows));
    }
  }

  /** One zone a page, so that no size is inferred from the others. */
  @Property(seed = "16724", tries = 100)
  void sizesAddUpToTheMap(@ForAll("maps") List<String> rows) {
    ArrowMap map = ArrowMap.of(rows.subList(0, Math.min(rows.size(), 12)));
    int zones = SafeZones.count(map).zones();
    int cells = 0;
    for (int index = 0; index < zones; index++) {
      cells += SafeZones.locate(map, index, 1).zones().get(0).cells();
    }
    assertThat(cells).isEqualTo(map.rows() * map.columns());
  }

  private static List<String> shapes(List<String> rows) {
    return SafeZones.locate(ArrowMap.of(rows), 0, Integer.MAX_VALUE).zones().stream()
        .map(zone -> zone.loopLength() + " of " + zone.cells())
        .sorted()
        .toList();
  }
}
