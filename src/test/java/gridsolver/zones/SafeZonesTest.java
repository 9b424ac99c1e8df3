package gridsolver.zones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SafeZonesTest {
  private static final ArrowMap JUDGE_SAMPLE = ArrowMap.of(List.of("DLLL", "DRLU", "RRRU"));

  @Test
  void judgeSampleNeedsTwoZones() {
    assertThat(SafeZones.count(JUDGE_SAMPLE)).isEqualTo(new ZoneCount(2, 0));
    assertThat(SafeZones.locate(JUDGE_SAMPLE, 0, 10).zones())
        .containsExactly(new Zone(0, 0, 10, 10), new Zone(1, 1, 2, 2));
  }

  @Test
  void exitNeedsAZoneWithNoLoop() {
    assertThat(SafeZones.locate(ArrowMap.of(List.of("RRU", "RLL")), 0, 10))
        .isEqualTo(
            new ZonePage(new ZoneCount(2, 1), List.of(new Zone(0, 2, 0, 3), new Zone(1, 0, 2, 3))));
  }

  @Test
  void zoneIsPlacedOnItsLoopEvenIfATailComesFirst() {
    assertThat(SafeZones.locate(ArrowMap.of(List.of("RRDL", "RRDU", "URRU")), 0, 10).zones())
        .containsExactly(new Zone(0, 2, 6, 12));
  }

  @Test
  void everyPageIsASliceOfTheFullList() {
    List<String> rows = SampleMaps.make("random", 9, 30, 1);
    ArrowMap map = ArrowMap.of(rows);
    List<Zone> zones = NaiveZones.zones(rows);
    for (int offset = 0; offset <= zones.size() + 1; offset++) {
      for (int limit : new int[] {0, 1, 7, Integer.MAX_VALUE}) {
        List<Zone> slice = zones.stream().skip(offset).limit(limit).toList();
        assertThat(SafeZones.locate(map, offset, limit))
            .isEqualTo(new ZonePage(SafeZones.count(map), slice));
      }
    }
    assertThat(SafeZones.locate(map, Integer.MAX_VALUE, Integer.MAX_VALUE).zones()).isEmpty();
  }

  @Test
  void negativeOffsetOrLimitIsRejected() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SafeZones.locate(JUDGE_SAMPLE, -1, 5))
        .withMessageContaining("0 or more, not -1 and 5");
    assertThatIllegalArgumentException().isThrownBy(() -> SafeZones.locate(JUDGE_SAMPLE, 0, -1));
  }

  @Test
  void pageCannotBeChanged() {
    List<Zone> zones = SafeZones.locate(JUDGE_SAMPLE, 0, 2).zones();
    assertThatThrownBy(() -> zones.set(0, zones.get(1)))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void labelsAreIndexesOfZonesAndOnlyOnTheMap() {
    ZoneLabels labels = SafeZones.label(JUDGE_SAMPLE);
    assertThat(IntStream.range(0, 4).map(column -> labels.at(1, column)))
        .containsExactly(0, 1, 1, 0);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> labels.at(0, 4));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> labels.at(1, -1));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> labels.at(3, 0));
  }

  @Test
  void threadsCanShareAMap() {
    List<String> rows = SampleMaps.make("streaks", 90, 150, 2);
    ArrowMap map = ArrowMap.of(rows);
    assertThat(
            IntStream.range(0, 40)
                .parallel()
                .mapToObj(unused -> SafeZones.locate(map, 0, Integer.MAX_VALUE).zones())
                .distinct())
        .containsExactly(NaiveZones.zones(rows));
  }
}
