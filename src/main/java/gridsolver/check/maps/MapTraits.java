package gridsolver.check.maps;

import gridsolver.check.Clues.Trait;
import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The traits of maps. */
final class MapTraits {
  private MapTraits() {}

  static List<Trait<ArrowMap>> all() {
    String sides = "Look for rows and columns swapped, as in a cell's number: row * M + column.";
    List<Trait<ArrowMap>> traits =
        new ArrayList<>(
            List.of(
                new Trait<>(
                    "have more rows than columns", sides, map -> map.rows() > map.columns()),
                new Trait<>(
                    "have more columns than rows", sides, map -> map.rows() < map.columns()),
                new Trait<>(
                    "have a single row or column",
                    "Look at the bounds of loops and the reading of rows.",
                    map -> Math.min(map.rows(), map.columns()) == 1),
                new Trait<>(
                    "have several zones",
                    "Look at what one walk leaves for the next.",
                    map -> MapSubject.zones(map).size() > 1),
                new Trait<>(
                    "have a loop of more than two cells",
                    "Look at how a walk knows that it has closed a loop.",
                    hasZone(zone -> zone.loopLength() > 2)),
                new Trait<>(
                    "have a loop of two cells",
                    "Two arrows that face each other are a loop too.",
                    hasZone(zone -> zone.loopLength() == 2)),
                new Trait<>(
                    "have a tail that leads into a loop",
                    "Look at walks that end on a cell other than their first.",
                    hasZone(zone -> zone.cells() > zone.loopLength())),
                new Trait<>(
                    "have a loop with no tail",
                    "A zone need not have a cell that no arrow points at.",
                    hasZone(zone -> zone.cells() == zone.loopLength())),
                new Trait<>(
                    "have a loop through the first cell",
                    "Look for a cell's number 0 that also stands for 'not visited'.",
                    hasZone(zone -> zone.row() == 0 && zone.column() == 0)),
                new Trait<>(
                    "have a walk that runs into an earlier one",
                    "Look at what happens when a walk meets a cell that an earlier walk visited.",
                    MapTraits::hasLateWalk)));
    for (Arrow arrow : Maps.ARROWS) {
      traits.add(
          new Trait<>(
              "have the arrow " + arrow.letter(),
              "Look at the step for that arrow.",
              map ->
                  IntStream.range(0, map.rows())
                      .anyMatch(row -> map.row(row).indexOf(arrow.letter()) >= 0)));
    }
    return traits;
  }

  private static Predicate<ArrowMap> hasZone(Predicate<Zone> wanted) {
    return map -> MapSubject.zones(map).stream().anyMatch(wanted);
  }

  /** Of walks that start in reading order, each zone's first alone finds a loop. */
  private static boolean hasLateWalk(ArrowMap map) {
    return MapMistakes.countWalks(Maps.targets(map), false) > MapSubject.zones(map).size();
  }
}
