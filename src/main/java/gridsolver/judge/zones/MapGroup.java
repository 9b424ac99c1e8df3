package gridsolver.judge.zones;

import gridsolver.judge.message.Message;
import gridsolver.judge.run.TestGroup;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import java.util.Arrays;

/** What a map needs of a program. Only the last two groups have a side above 50. */
public enum MapGroup implements TestGroup {
  /** One row or one column. */
  LINE(5),
  /** Every walk ends in the same loop. */
  ONE_ZONE(5),
  /** Every cell is on a loop. */
  LOOPS(10),
  /** Sides up to 12. */
  SMALL(25),
  /** Sides up to 50. */
  MEDIUM(25),
  /** Arrays, types and speed for sides up to 1000. */
  LARGE(15),
  /** Walks of more than 900 cells: a deep stack, and no cell walked again and again. */
  LONG_WALKS(15);

  private final int points;

  MapGroup(int points) {
    this.points = points;
  }

  static MapGroup of(ArrowMap map) {
    if (Maps.longestWalk(map) > 900) {
      return LONG_WALKS;
    }
    int side = Math.max(map.rows(), map.columns());
    if (side > 50) {
      return LARGE;
    }
    if (map.rows() == 1 || map.columns() == 1) {
      return LINE;
    }
    if (Arrays.stream(Maps.targets(map)).distinct().count() == (long) map.rows() * map.columns()) {
      return LOOPS;
    }
    return SafeZones.count(map).zones() == 1 ? ONE_ZONE : side > 12 ? MEDIUM : SMALL;
  }

  @Override
  public Message title() {
    return Message.forConstant("zones.group.", this);
  }

  @Override
  public int points() {
    return points;
  }
}
