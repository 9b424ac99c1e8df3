package gridsolver.judge.zones.mutants;

import gridsolver.judge.run.Crash;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Safe-zones programs as learners write them. They share no code with check. */
public final class MapPrograms {
  public static final int STACK_DEPTH = 1000;

  /** Decides whether a walk that has met a visited cell counts as a zone. */
  private interface Counts {
    boolean test(int start, int end, boolean metItself, int length);
  }

  private MapPrograms() {}

  public static long right(String input) {
    return walks(next(input, false), walk -> walk, (start, end, own, length) -> own);
  }

  public static Map<String, ToLongFunction<String>> listed() {
    Map<String, ToLongFunction<String>> programs = new LinkedHashMap<>();
    programs.put("roots not refreshed before counting", input -> parents(input, true));
    programs.put("one visited flag for all walks", counting((start, end, own, length) -> true));
    programs.put(
        "counting only facing pairs",
        input -> {
          int[] next = next(input, false);
          return IntStream.range(0, next.length).filter(cell -> next[next[cell]] == cell).count()
              / 2;
        });
    programs.put(
        "counting only walks that return to their start",
        counting((start, end, own, length) -> start == end));
    programs.put(
        "sides swapped",
        input -> walks(next(input, true), walk -> walk, (start, end, own, length) -> own));
    programs.put(
        "deep recursion",
        counting(
            (start, end, own, length) -> {
              if (length > STACK_DEPTH) {
                throw new Crash("stack overflow");
              }
              return own;
            }));
    return programs;
  }

  public static Map<String, ToLongFunction<String>> unlisted() {
    return Map.of(
        "unions without find",
        input -> parents(input, false),
        "walk numbers in a byte",
        input ->
            walks(next(input, false), walk -> walk % 255 + 1, (start, end, own, length) -> own),
        "misses loops of two",
        counting((start, end, own, length) -> own && length > 2),
        "arrays too small",
        input -> {
          Crash.checkIndex(input.lines().count() - 1, 1000);
          return right(input);
        });
  }

  private static ToLongFunction<String> counting(Counts counts) {
    return input -> walks(next(input, false), walk -> walk, counts);
  }

  private static long walks(int[] next, IntUnaryOperator stampOf, Counts counts) {
    int[] stamps = new int[next.length];
    long zones = 0;
    for (int start = 0, walk = 0; start < next.length; start++) {
      if (stamps[start] == 0) {
        int stamp = stampOf.applyAsInt(++walk);
        int cell = start;
        int length = 0;
        for (; stamps[cell] == 0; cell = next[cell], length++) {
          stamps[cell] = stamp;
        }
        zones += counts.test(start, cell, stamps[cell] == stamp, length) ? 1 : 0;
      }
    }
    return zones;
  }

  private static long parents(String input, boolean report) {
    int[] next = next(input, false);
    int[] parents = IntStream.range(0, next.length).toArray();
    for (int cell = 0; cell < next.length; cell++) {
      int one = report ? find(parents, cell) : cell;
      int other = report ? find(parents, next[cell]) : next[cell];
      parents[Math.max(one, other)] = Math.min(one, other);
    }
    return Arrays.stream(parents)
        .map(cell -> report ? cell : find(parents, cell))
        .distinct()
        .count();
  }

  private static int find(int[] parents, int cell) {
    if (parents[cell] != cell) {
      parents[cell] = find(parents, parents[cell]);
    }
    return parents[cell];
  }

  private static int[] next(String input, boolean swapped) {
    List<String> lines = input.lines().toList();
    String[] sides = lines.get(0).split(" ", -1);
    int rows = Integer.parseInt(sides[swapped ? 1 : 0]);
    int columns = Integer.parseInt(sides[swapped ? 0 : 1]);
    Crash.checkIndex(rows, lines.size());
    Crash.checkIndex(columns - 1, lines.get(1).length());
    int[] steps = {-columns, columns, -1, 1};
    int[] next = new int[rows * columns];
    Arrays.setAll(
        next,
        cell -> cell + steps["UDLR".indexOf(lines.get(1 + cell / columns).charAt(cell % columns))]);
    return next;
  }
}
