package gridsolver.judge.zones.mutants;

import gridsolver.judge.run.Crash;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Counts the walks that meet their own trail, with a hook for each mistake. */
final class Walker {
  /** A finished walk, and its loop's length: 0 if it ran into an earlier walk. */
  record Walk(int start, int end, int length, int loop) {}

  interface Counts {
    boolean test(Walk walk);
  }

  final PreparedMap map;
  IntPredicate starts = cell -> true;
  boolean startsFromTheEnd;

  /** The mark for a walk, from its number (counted from 1) and its start. 0 means unseen. */
  IntBinaryOperator stamp = (walk, start) -> walk;

  /** Where a cell's mark is kept. */
  IntUnaryOperator slot = cell -> cell;

  /** A walk that may not take its step ends there, and is no loop. */
  IntPredicate steps = cell -> true;

  int maxSteps = Integer.MAX_VALUE;
  Counts counts = walk -> walk.loop > 0;

  Walker(PreparedMap map) {
    this.map = map;
  }

  long count() {
    int[] stamps = new int[map.cells];
    int[] places = new int[map.cells];
    long zones = 0;
    for (int turn = 0, walks = 0; turn < map.cells; turn++) {
      int start = startsFromTheEnd ? map.cells - 1 - turn : turn;
      if (starts.test(start) && stamps[slotOf(start)] == 0) {
        int own = stamp.applyAsInt(++walks, start);
        if (own == 0) {
          throw new Crash("It never sees its own trail");
        }
        int cell = start;
        int length = 0;
        boolean stopped = false;
        while (!stopped && stamps[slotOf(cell)] == 0) {
          stamps[slotOf(cell)] = own;
          places[cell] = length++;
          stopped = length > maxSteps || !steps.test(cell);
          cell = map.next[cell];
        }
        boolean closed = !stopped && stamps[slotOf(cell)] == own;
        zones +=
            counts.test(
                    new Walk(start, cell, length, closed ? Math.max(1, length - places[cell]) : 0))
                ? 1
                : 0;
      }
    }
    return zones;
  }

  private int slotOf(int cell) {
    return Crash.checkIndex(slot.applyAsInt(cell), map.cells);
  }
}
