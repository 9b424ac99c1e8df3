package gridsolver.judge.zones;

import gridsolver.api.zones.MapText;
import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import gridsolver.zones.Zone;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Safe zones as the judge sets it: Baekjoon 16724. */
public class SafeZonesProblem implements JudgedProblem<ArrowMap> {
  /** A map with no longer side than this can be followed by hand. */
  private static final int MAX_FRESH_SIDE = 5;

  private static final int TRIES_PER_SIDE = 20;
  private static final int MAX_DRAWS = 300;
  private static final int MIN_MEDIUM_CELLS = 48;
  private static final int MAX_MEDIUM_CELLS = 20_000;

  /** A drawing takes two lines for each row, so a larger map would bury the report. */
  private static final int MAX_DRAWN_SIDE = 24;

  @Override
  public Message title() {
    return Message.of("zones.report.title");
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
  public Optional<Message> illegalReason(ArrowMap map) {
    if (side(map) > MapCatalogue.MAX_SIDE) {
      return Optional.of(
          Message.of("zones.illegal.size", map.rows(), map.columns(), MapCatalogue.MAX_SIDE));
    }
    if (SafeZones.count(map).exits() == 0) {
      return Optional.empty();
    }
    Zone exit =
        zones(map).stream().filter(zone -> zone.loopLength() == 0).findFirst().orElseThrow();
    return Optional.of(Message.of("zones.illegal.exit", exit.row(), exit.column()));
  }

  private static List<Zone> zones(ArrowMap map) {
    return SafeZones.locate(map, 0, Integer.MAX_VALUE).zones();
  }

  @Override
  public List<LazyTestCase<ArrowMap>> testCases(String seed) {
    return new MapCatalogue(seed).build();
  }

  @Override
  public Duration wallTime() {
    return Duration.ofSeconds(10);
  }

  @Override
  public List<Supplier<ArrowMap>> reductions(ArrowMap map) {
    return new MapReductions(map).build();
  }

  /**
   * Small maps, and then medium ones of growing sizes: a bug that needs some hundred cells often
   * also needs a certain width, which every cut changes.
   */
  @Override
  public List<Supplier<ArrowMap>> freshGrids(ArrowMap map) {
    List<Supplier<ArrowMap>> maps = new ArrayList<>();
    int side = Math.min(side(map) - 1, MAX_FRESH_SIDE);
    if (cells(map) < MIN_MEDIUM_CELLS && side >= 2) {
      IntStream.range(0, TRIES_PER_SIDE * side)
          .mapToObj(index -> fresh(index % 3 == 2 ? Math.max(2, side - 1) : side, index))
          .filter(small -> cells(small) < cells(map))
          .forEach(small -> maps.add(() -> small));
    }
    for (int size = MIN_MEDIUM_CELLS;
        size < Math.min(cells(map), MAX_MEDIUM_CELLS);
        size += size / 2) {
      addMedium(maps, size);
    }
    return maps;
  }

  private static void addMedium(List<Supplier<ArrowMap>> maps, int cells) {
    int side = (int) Math.sqrt(cells);
    maps.add(() -> MapCases.generate("row-snake", "", side));
    maps.add(() -> Maps.pairs(side, side));
    maps.add(() -> random(side, side));
    // Walks meet at different distances in each of these shapes.
    List.of(1, 2, 3, 6).forEach(rows -> maps.add(() -> random(rows, cells / rows)));
    maps.add(() -> random(cells / 2, 2));
  }

  private static ArrowMap random(int rows, int columns) {
    return Maps.random(new SeededRandom("rung/" + rows + "/" + columns), rows, columns);
  }

  /** Nearly every random map has a facing pair, so a third are drawn again until they have none. */
  private static ArrowMap fresh(int side, int index) {
    SeededRandom random = new SeededRandom("fresh/" + side + "/" + index);
    int draws = random.nextInt(3) == 0 ? MAX_DRAWS : 1;
    ArrowMap map;
    do {
      map = Maps.turned(Maps.random(random, side, random.between(1, side)), random.nextInt(2));
    } while (--draws > 0 && zones(map).stream().anyMatch(zone -> zone.loopLength() == 2));
    return map;
  }

  @Override
  public ArrowMap probeGrid(int index) {
    return fresh(3 + index % 4, index);
  }

  @Override
  public Optional<Diagnosis> plainCause(Prober<ArrowMap> prober) {
    return new MapSymptoms(prober).plainCause();
  }

  @Override
  public List<MistakeModel<ArrowMap>> mistakeModels() {
    return WrongCounts.models();
  }

  @Override
  public Optional<Mistake> symptom(Prober<ArrowMap> prober) {
    return new MapSymptoms(prober).mistake();
  }

  @Override
  public void addHints(Prober<ArrowMap> prober, List<Message> hints) {
    new MapSymptoms(prober).sizeHint().ifPresent(hints::add);
  }

  @Override
  public String drawSolution(ArrowMap map, Messages messages) {
    if (side(map) <= MAX_DRAWN_SIDE) {
      return MapText.panels(map) + messages.format("zones.report.key") + "\n";
    }
    List<Zone> zones = zones(map);
    Zone largest = Collections.max(zones, Comparator.comparingInt(Zone::cells));
    return messages.format(
            "zones.report.too-large",
            zones.size(),
            largest.cells(),
            largest.loopLength(),
            largest.row(),
            largest.column())
        + "\n";
  }
}
