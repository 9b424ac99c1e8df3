package gridsolver.judge.zones.mutants;

import static gridsolver.judge.zones.mutants.MapMutants.ARROWS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Mistakes in a program that walks from each cell. Each is made in both orders of the starts. */
final class WalkMistakes {
  private final MapMutants all;

  private WalkMistakes(MapMutants all) {
    this.all = all;
  }

  static void addTo(MapMutants all) {
    WalkMistakes mistakes = new WalkMistakes(all);
    mistakes.addStarts();
    mistakes.addMarks();
    mistakes.addSteps();
    mistakes.addCounts();
  }

  private void addStarts() {
    for (char edge : ARROWS) {
      add(
          "never starts on an edge",
          edge,
          walker -> walker.starts = cell -> !walker.map.isOnEdge(cell, edge));
      add(
          "never starts on an edge, unless it is a line",
          edge,
          walker ->
              walker.starts =
                  cell ->
                      Math.min(walker.map.rows, walker.map.columns) == 1
                          || !walker.map.isOnEdge(cell, edge));
      add(
          "starts only on one arrow",
          edge,
          walker -> walker.starts = cell -> walker.map.arrow(cell) == edge);
    }
    add(
        "starts within a square",
        "rows",
        walker -> walker.starts = cell -> walker.map.column(cell) < walker.map.rows);
    add(
        "starts within a square",
        "columns",
        walker -> walker.starts = cell -> walker.map.row(cell) < walker.map.columns);
    add(
        "starts within 999 lines",
        "rows",
        walker -> walker.starts = cell -> walker.map.row(cell) < 999);
    add(
        "starts within 999 lines",
        "columns",
        walker -> walker.starts = cell -> walker.map.column(cell) < 999);
    add(
        "reads a million bytes",
        "",
        walker -> walker.starts = cell -> cell + walker.map.row(cell) < 999_990);
    add(
        "starts only where nothing points",
        "",
        walker -> {
          int[] arrivals = walker.map.arrivals();
          walker.starts = cell -> arrivals[cell] == 0;
        });
  }

  private void addMarks() {
    for (int marks : List.of(2, 127, 255, 1000, 32_767, 65_535)) {
      add(
          "has few marks for its walks",
          marks,
          walker -> walker.stamp = (walk, start) -> walk % marks + 1);
      add(
          "has few marks for its starts",
          marks,
          walker -> walker.stamp = (walk, start) -> start % marks + 1);
    }
    add(
        "marks by the start's",
        "row",
        walker -> walker.stamp = (walk, start) -> walker.map.row(start) + 1);
    add(
        "marks by the start's",
        "column",
        walker -> walker.stamp = (walk, start) -> walker.map.column(start) + 1);
    add(
        "marks by the start's",
        "row plus column",
        walker ->
            walker.stamp = (walk, start) -> walker.map.row(start) + walker.map.column(start) + 1);
    add(
        "marks by the start's",
        "row times column",
        walker ->
            walker.stamp =
                (walk, start) -> (walker.map.row(start) + 1) * (walker.map.column(start) + 1));
    addWidth("rows", map -> map.rows);
    addWidth("columns less one", map -> map.columns - 1);
    for (int width : List.of(10, 100, 256)) {
      addWidth("" + width, map -> width);
    }
    add(
        "keeps a cell's mark under its digits run together",
        "",
        walker -> {
          Map<String, Integer> slots = new HashMap<>();
          walker.slot =
              cell ->
                  slots.computeIfAbsent(
                      walker.map.row(cell) + "" + walker.map.column(cell), key -> cell);
        });
    add(
        "keeps marks 999 to a row",
        "",
        walker ->
            walker.slot =
                cell ->
                    walker.map.row(cell) * Math.min(999, walker.map.columns)
                        + walker.map.column(cell));
  }

  private void addWidth(String name, ToIntFunction<PreparedMap> width) {
    add(
        "marks by a cell number of the wrong width",
        name,
        walker ->
            walker.stamp =
                (walk, start) ->
                    walker.map.row(start) * width.applyAsInt(walker.map)
                        + walker.map.column(start)
                        + 1);
  }

  private void addSteps() {
    for (char edge : ARROWS) {
      add(
          "never steps onto an edge",
          edge,
          walker ->
              walker.steps =
                  cell ->
                      walker.map.arrow(cell) != edge
                          || !walker.map.isOnEdge(walker.map.next[cell], edge));
    }
    add(
        "checks a step by the wrong side",
        "rows",
        walker ->
            walker.steps = cell -> walker.map.column(walker.map.next[cell]) < walker.map.rows);
    add(
        "checks a step by the wrong side",
        "columns",
        walker ->
            walker.steps = cell -> walker.map.row(walker.map.next[cell]) < walker.map.columns);
    for (int most : List.of(100, 990, 10_000, 100_000, 500_000, 999_990)) {
      add("gives up a long walk", most, walker -> walker.maxSteps = most);
      add(
          "overflows its stack",
          most,
          walker -> walker.counts = walk -> walk.length() <= most && walk.loop() > 0);
      add(
          "overflows its stack on a tail",
          most,
          walker ->
              walker.counts =
                  walk -> walk.length() - walk.loop() <= most ? walk.loop() > 0 : walk.loop() == 0);
      add(
          "misses a long loop",
          most,
          walker -> walker.counts = walk -> walk.loop() > 0 && walk.loop() <= most);
    }
    add(
        "gives up a long walk",
        "rows plus columns",
        walker -> walker.maxSteps = walker.map.rows + walker.map.columns);
    add(
        "gives up a long walk",
        "the rim",
        walker -> walker.maxSteps = 2 * (walker.map.rows + walker.map.columns));
    add("gives up a long walk", "cells less one", walker -> walker.maxSteps = walker.map.cells - 1);
  }

  private void addCounts() {
    add("counts", "every walk", walker -> walker.counts = walk -> true);
    add(
        "counts",
        "walks that return to their start",
        walker -> walker.counts = walk -> walk.end() == walk.start());
    add(
        "counts",
        "walks with a tail",
        walker -> walker.counts = walk -> walk.loop() > 0 && walk.end() != walk.start());
    add(
        "counts",
        "walks of more than one cell",
        walker -> walker.counts = walk -> walk.length() > 1);
    for (int length : List.of(2, 4, 6, 8, 10, 12)) {
      add(
          "misses the loops of one length",
          length,
          walker -> walker.counts = walk -> walk.loop() > 0 && walk.loop() != length);
      add(
          "sees only short loops",
          length,
          walker -> walker.counts = walk -> walk.loop() > 0 && walk.loop() <= length);
    }
    for (int most : List.of(10, 100, 1000, 100_000)) {
      add(
          "takes a long walk into an earlier one for a zone",
          most,
          walker -> walker.counts = walk -> walk.loop() > 0 || walk.length() > most);
    }
    for (char arrow : ARROWS) {
      add(
          "misses a loop that it enters at one arrow",
          arrow,
          walker ->
              walker.counts = walk -> walk.loop() > 0 && walker.map.arrow(walk.end()) != arrow);
      add(
          "misses a long loop that it enters at one arrow",
          arrow,
          walker ->
              walker.counts =
                  walk ->
                      walk.loop() == 2
                          || (walk.loop() > 0 && walker.map.arrow(walk.end()) != arrow));
    }
  }

  private void add(String family, Object variant, Consumer<Walker> mistake) {
    all.walking(family, variant, mistake);
    all.walking(
        family, variant + " backward", mistake.andThen(walker -> walker.startsFromTheEnd = true));
  }
}
