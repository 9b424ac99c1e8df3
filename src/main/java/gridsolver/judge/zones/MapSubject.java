package gridsolver.judge.zones;

import gridsolver.generate.JudgeText;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.judge.run.Subject;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import gridsolver.zones.Zone;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Safe zones as the judge sets it: Baekjoon 16724. */
public class MapSubject implements Subject<ArrowMap> {
  @Override
  public String title() {
    return "safe zones";
  }

  @Override
  public String text(ArrowMap map) {
    return JudgeText.of(map);
  }

  @Override
  public long answer(ArrowMap map) {
    return SafeZones.count(map).zones();
  }

  @Override
  public int rows(ArrowMap map) {
    return map.rows();
  }

  @Override
  public int columns(ArrowMap map) {
    return map.columns();
  }

  @Override
  public Optional<Message> objection(ArrowMap map) {
    if (Math.max(map.rows(), map.columns()) > SeededMaps.MAX_SIDE) {
      return Optional.of(
          Message.of("zones.illegal.size", map.rows(), map.columns(), SeededMaps.MAX_SIDE));
    }
    if (SafeZones.count(map).exits() == 0) {
      return Optional.empty();
    }
    Zone exit =
        zones(map).stream().filter(zone -> zone.loopLength() == 0).findFirst().orElseThrow();
    return Optional.of(Message.of("zones.illegal.exit", exit.row(), exit.column()));
  }

  public static List<Zone> zones(ArrowMap map) {
    return SafeZones.locate(map, 0, Integer.MAX_VALUE).zones();
  }

  @Override
  public List<LazyTestCase<ArrowMap>> catalogue(String seed) {
    return MapCatalogue.of(seed);
  }

  @Override
  public Duration wallTime() {
    return Duration.ofSeconds(10);
  }
}
