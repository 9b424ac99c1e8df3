package gridsolver.judge.zones;

import gridsolver.generate.JudgeText;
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
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Safe zones as the judge sets it: Baekjoon 16724. */
public class SafeZonesProblem implements JudgedProblem<ArrowMap> {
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
  public Optional<Message> illegalReason(ArrowMap map) {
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
  public List<LazyTestCase<ArrowMap>> testCases(String seed) {
    return MapCatalogue.of(seed);
  }

  @Override
  public Duration wallTime() {
    return Duration.ofSeconds(10);
  }

  @Override
  public List<Supplier<ArrowMap>> reductions(ArrowMap grid) {
    return new MapSteps().smaller(grid);
  }

  @Override
  public List<Supplier<ArrowMap>> freshGrids(ArrowMap grid) {
    return new MapSteps().standIns(grid);
  }

  @Override
  public ArrowMap probeGrid(int index) {
    return new MapClues().probe(index);
  }

  @Override
  public Optional<Diagnosis> plainCause(Prober<ArrowMap> prober) {
    return new MapClues().plainCause(prober);
  }

  @Override
  public List<MistakeModel<ArrowMap>> mistakeModels() {
    return new MapClues().wrongSolvers();
  }

  @Override
  public void addHints(Prober<ArrowMap> prober, List<Message> hints) {
    new MapClues().observe(prober, hints);
  }

  @Override
  public Message localizedTitle() {
    return new MapFigures().title();
  }

  @Override
  public String drawSolution(ArrowMap grid, Messages messages) {
    return new MapFigures().solution(grid, messages);
  }

  @Override
  public Optional<Mistake> symptom(Prober<ArrowMap> prober) {
    return new MapClues().symptom(prober);
  }
}
