package gridsolver.check.maps;

import gridsolver.api.maps.MapText;
import gridsolver.cases.JudgeText;
import gridsolver.check.Case;
import gridsolver.check.Clues;
import gridsolver.check.Subject;
import gridsolver.check.Suite;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import gridsolver.zones.Zone;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Safe zones as the judge sets it: Baekjoon 16724. */
public final class MapSubject implements Subject<ArrowMap> {
  /** A drawing takes two lines a row, and would bury the report. */
  private static final int LONGEST_DRAWN_SIDE = 24;

  private final MapClues clues = new MapClues();
  private final MapSuite suite = new MapSuite(clues.wrongSolvers());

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
  public String explain(ArrowMap map) {
    if (Math.max(map.rows(), map.columns()) <= LONGEST_DRAWN_SIDE) {
      return MapText.drawZones(map);
    }
    List<Zone> zones = zones(map);
    Zone largest = zones.stream().max(Comparator.comparingInt(Zone::cells)).orElseThrow();
    return """
    The map is too large to draw. Its largest zone, of %s in all, has %s cells
    and a loop of %s at row %s, column %s (counted from 0).
    """
        .formatted(
            zones.size(), largest.cells(), largest.loopLength(), largest.row(), largest.column());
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
  public Optional<String> objection(ArrowMap map) {
    if (Math.max(map.rows(), map.columns()) > MapSuite.MAX_SIDE) {
      return Optional.of(
          "the map is %s x %s, but the judge's sides are 1 to %s"
              .formatted(map.rows(), map.columns(), MapSuite.MAX_SIDE));
    }
    if (SafeZones.count(map).exits() == 0) {
      return Optional.empty();
    }
    Zone exit =
        zones(map).stream().filter(zone -> zone.loopLength() == 0).findFirst().orElseThrow();
    return Optional.of(
        "the arrow at row %s, column %s (counted from 0) leaves the map, and the judge's never do"
            .formatted(exit.row(), exit.column()));
  }

  static List<Zone> zones(ArrowMap map) {
    return SafeZones.locate(map, 0, Integer.MAX_VALUE).zones();
  }

  @Override
  public Case<ArrowMap> smallCase(String seed, int index) {
    return suite.small(seed, index);
  }

  @Override
  public Case<ArrowMap> largeCase(String seed, int index) {
    return suite.large(seed, index);
  }

  @Override
  public List<Supplier<ArrowMap>> shrinkSteps(ArrowMap map) {
    return MapSteps.of(map);
  }

  @Override
  public Suite.Plan<ArrowMap> plan(String seed) {
    return MapPlan.of(suite, seed);
  }

  @Override
  public ArrowMap freshGrid(int side, int index) {
    return MapPlan.fresh(side, index);
  }

  @Override
  public Duration wallTime() {
    return Duration.ofSeconds(10);
  }

  @Override
  public Clues<ArrowMap> clues() {
    return clues;
  }
}
