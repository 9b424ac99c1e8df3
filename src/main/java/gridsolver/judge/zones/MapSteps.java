package gridsolver.judge.zones;

import gridsolver.generate.MapCases;
import gridsolver.generate.SeededRandom;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Shrinks maps, and makes fresh ones. */
public final class MapSteps {
  private static final int HANDY_SIDE = 5;
  private static final int TRIES_PER_SIDE = 20;
  private static final int MOST_DRAWS = 300;
  private static final int FIRST_RUNG_CELLS = 48;
  private static final int LAST_RUNG_CELLS = 20_000;

  /**
   * The rows of a rung's random maps, besides a square's. Walks meet at other distances in each.
   */
  private static final List<Integer> FEW_ROWS = List.of(1, 2, 3, 6);

  public List<Supplier<ArrowMap>> smaller(ArrowMap map) {
    return MapReductions.of(map);
  }

  /**
   * Small maps, and then a ladder of growing ones: a fault that needs some hundred cells often also
   * needs a certain width, which every cut spoils.
   */
  public List<Supplier<ArrowMap>> standIns(ArrowMap map) {
    int cells = map.rows() * map.columns();
    List<Supplier<ArrowMap>> maps = new ArrayList<>();
    int side = Math.min(Math.max(map.rows(), map.columns()) - 1, HANDY_SIDE);
    if (cells < FIRST_RUNG_CELLS && side >= 2) {
      IntStream.range(0, TRIES_PER_SIDE * side)
          .mapToObj(index -> fresh(index % 3 == 2 ? Math.max(2, side - 1) : side, index))
          .filter(small -> small.rows() * small.columns() < cells)
          .forEach(small -> maps.add(() -> small));
    }
    for (int rung = FIRST_RUNG_CELLS; rung < Math.min(cells, LAST_RUNG_CELLS); rung += rung / 2) {
      addRung(maps, rung);
    }
    return maps;
  }

  private static void addRung(List<Supplier<ArrowMap>> maps, int cells) {
    int side = (int) Math.sqrt(cells);
    maps.add(() -> MapCases.generate("row-snake", "", side));
    maps.add(() -> Maps.pairs(side, side));
    maps.add(() -> random(side, side));
    for (int rows : FEW_ROWS) {
      maps.add(() -> random(rows, cells / rows));
    }
    maps.add(() -> random(cells / 2, 2));
  }

  private static ArrowMap random(int rows, int columns) {
    return Maps.random(new SeededRandom("rung/" + rows + "/" + columns), rows, columns);
  }

  /**
   * One of an endless run, whose longer side is {@code side}. Nearly every random map has a facing
   * pair, so some are drawn until one has none.
   */
  public ArrowMap fresh(int side, int index) {
    SeededRandom random = new SeededRandom("fresh/" + side + "/" + index);
    int draws = random.nextInt(3) == 0 ? MOST_DRAWS : 1;
    ArrowMap map;
    do {
      map = Maps.turned(Maps.random(random, side, random.between(1, side)), random.nextInt(2));
    } while (--draws > 0
        && SafeZonesProblem.zones(map).stream().anyMatch(zone -> zone.loopLength() == 2));
    return map;
  }
}
