package gridsolver.judge.zones;

import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.TestResult;
import gridsolver.judge.zones.StaleRoots.Compression;
import gridsolver.judge.zones.StaleRoots.Link;
import gridsolver.judge.zones.StaleRoots.Order;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Explains a failure at safe zones. */
public final class MapClues {
  /** No mistake in the walk needs a map with this many rows, columns or zones. */
  private static final int MANY = 30;

  private static final int MANY_CELLS = 120;

  /** Without compression a union-find is quadratic, so a large map is left unpredicted. */
  private static final int MOST_CELLS_UNCOMPRESSED = 10_000;

  public ArrowMap probe(int index) {
    return new MapSteps().fresh(3 + index % 4, index);
  }

  public Optional<Diagnosis> plainCause(Prober<ArrowMap> prober) {
    return MapSymptoms.plainCause(prober);
  }

  public Optional<Mistake> symptom(Prober<ArrowMap> prober) {
    return MapSymptoms.mistake(prober);
  }

  public List<MistakeModel<ArrowMap>> wrongSolvers() {
    List<MistakeModel<ArrowMap>> solvers = new ArrayList<>();
    solvers.add(
        solver(
            "zones.mistake.one-flag",
            Integer.MAX_VALUE,
            targets -> WrongCounts.walks(targets, false)));
    solvers.add(
        solver(
            "zones.mistake.closed-walks-only",
            Integer.MAX_VALUE,
            targets -> WrongCounts.walks(targets, true)));
    solvers.add(solver("zones.mistake.pairs-only", Integer.MAX_VALUE, WrongCounts::facingPairs));
    for (Link link : Link.values()) {
      for (Compression compression : Compression.values()) {
        for (Order order : Order.values()) {
          // This form counts the walks, as one flag for all does, and the advice there fits it.
          if (link == Link.TARGET_UNDER_CELL
              && compression == Compression.NONE
              && order == Order.ALONG_WALKS) {
            continue;
          }
          solvers.add(
              solver(
                  "zones.mistake.stale-roots",
                  compression == Compression.NONE ? MOST_CELLS_UNCOMPRESSED : Integer.MAX_VALUE,
                  targets -> StaleRoots.count(targets, link, compression, order)));
        }
      }
    }
    return solvers;
  }

  private static MistakeModel<ArrowMap> solver(
      String mistake, int mostCells, ToLongFunction<int[]> count) {
    return new MistakeModel<>(
        Mistake.of(mistake),
        map ->
            cells(map) > mostCells
                ? OptionalLong.empty()
                : OptionalLong.of(count.applyAsLong(Maps.targets(map))));
  }

  /** Says from what size the program fails, by the measure that the runs single out. */
  public void observe(Prober<ArrowMap> prober, List<Message> leads) {
    ArrowMap map = prober.failure().grid();
    int zones = prober.leastFailed(each -> SafeZones.count(each).zones());
    if (MapSymptoms.passWithShortPaths(prober).isPresent()) {
      leads.add(Message.of("zones.hint.long-paths", prober.leastFailed(Maps::longestWalk)));
    } else if (zones >= MANY
        && prober
            .tryOn(Maps.oneZone(map.rows(), map.columns()))
            .filter(TestResult::passed)
            .isPresent()) {
      leads.add(Message.of("zones.hint.many-zones", zones));
    } else {
      // A side is to blame only if the other could be made short.
      threshold(prober, "zones.hint.many-rows", MANY, ArrowMap::rows)
          .filter(lead -> map.columns() < MANY)
          .or(
              () ->
                  threshold(prober, "zones.hint.many-columns", MANY, ArrowMap::columns)
                      .filter(lead -> map.rows() < MANY))
          .or(() -> threshold(prober, "zones.hint.many-cells", MANY_CELLS, MapClues::cells))
          .ifPresent(leads::add);
    }
  }

  private static Optional<Message> threshold(
      Prober<ArrowMap> prober, String lead, int telling, ToIntFunction<ArrowMap> measure) {
    int least = prober.leastFailed(measure);
    return least >= telling
            && prober.evidence().stream()
                .anyMatch(trial -> measure.applyAsInt(trial.grid()) < least)
        ? Optional.of(Message.of(lead, least))
        : Optional.empty();
  }

  private static int cells(ArrowMap map) {
    return map.rows() * map.columns();
  }
}
