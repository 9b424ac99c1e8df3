package gridsolver.judge.zones.mutants;

import java.util.List;

/** Wrong programs that no map was drawn against. One that gets a map must move to another class. */
final class HeldOutMistakes {
  private HeldOutMistakes() {}

  static void addTo(MapMutants all) {
    all.walking(
        "takes a new mark only after a zone",
        "",
        walker -> {
          int[] zones = {0};
          walker.stamp = (walk, start) -> zones[0] + 1;
          walker.counts = walk -> walk.loop() > 0 && ++zones[0] > 0;
        });
    for (int parity : List.of(0, 1)) {
      all.walking(
          "starts in every other row",
          parity,
          walker -> walker.starts = cell -> walker.map.row(cell) % 2 == parity);
      all.walking(
          "starts in every other column",
          parity,
          walker -> walker.starts = cell -> walker.map.column(cell) % 2 == parity);
      all.walking(
          "meets a loop only after some tails",
          parity,
          walker ->
              walker.counts =
                  walk -> walk.loop() > 0 && (walk.length() < 20 || walk.length() % 2 == parity));
    }
    all.walking(
        "marks by exclusive or",
        "",
        walker ->
            walker.stamp = (walk, start) -> (walker.map.row(start) ^ walker.map.column(start)) + 1);
    all.walking(
        "marks by the start, from 0",
        "",
        walker -> walker.stamp = (walk, start) -> Math.max(1, start));
    for (int bits : List.of(4, 8, 9)) {
      all.walking(
          "packs a column in too few bits",
          bits,
          walker ->
              walker.slot =
                  cell ->
                      walker.map.columns <= 1 << bits
                          ? cell
                          : walker.map.row(cell) << bits | walker.map.column(cell));
      all.walking(
          "keeps a row in too few bits",
          bits,
          walker ->
              walker.slot =
                  cell ->
                      walker.map.row(cell) % (1 << bits) * walker.map.columns
                          + walker.map.column(cell));
    }
    all.walking(
        "never steps onto",
        "the first cell",
        walker -> walker.steps = cell -> walker.map.next[cell] > 0);
    all.walking(
        "never steps onto",
        "the last cell",
        walker -> walker.steps = cell -> walker.map.next[cell] < walker.map.cells - 1);
    all.walking(
        "counts a loop only",
        "near its start's row",
        walker ->
            walker.counts =
                walk ->
                    walk.loop() > 0
                        && walker.map.row(walk.end()) <= walker.map.row(walk.start()) + 10);
    all.walking(
        "counts a loop only",
        "if it is longer than its tail",
        walker -> walker.counts = walk -> 2 * walk.loop() >= walk.length());
    all.walking(
        "counts a loop only",
        "if a cell is left over",
        walker ->
            walker.counts =
                walk -> walk.loop() > 0 && (walk.loop() == 2 || walk.length() < walker.map.cells));
    all.walking(
        "keeps a loop's length in too few bits",
        8,
        walker -> walker.counts = walk -> (byte) walk.loop() > 0);
    all.walking(
        "marks by a product",
        "",
        walker ->
            walker.stamp =
                (walk, start) -> (walker.map.row(start) + 1) * (walker.map.column(start) + 1));
    all.walking(
        "marks by a hash",
        31,
        walker ->
            walker.stamp =
                (walk, start) -> 31 * walker.map.row(start) + walker.map.column(start) + 1);
    all.walking(
        "keeps a tail's length in too few bits",
        16,
        walker ->
            walker.counts = walk -> walk.loop() > 0 && (short) (walk.length() - walk.loop()) >= 0);
    all.walking(
        "counts a loop only",
        "near its start's column",
        walker ->
            walker.counts =
                walk ->
                    walk.loop() > 0
                        && Math.abs(walker.map.column(walk.end()) - walker.map.column(walk.start()))
                            < 256);
    all.joining(
        "does not count a root", "past 16 bits", joiner -> joiner.counted = cell -> cell < 1 << 16);
    all.joining(
        "joins only",
        "to later cells",
        joiner -> joiner.joins = cell -> joiner.map.next[cell] > cell);
    all.joining(
        "joins only",
        "outside facing pairs",
        joiner -> joiner.joins = cell -> joiner.map.next[joiner.map.next[cell]] != cell);
    all.joining(
        "joins only",
        "before the last cell",
        joiner -> joiner.joins = cell -> cell < joiner.map.cells - 1);
    all.joining("joins only", "after the first cell", joiner -> joiner.joins = cell -> cell > 0);
    for (int bits : List.of(17, 19)) {
      all.joining(
          "numbers cells in too few bits",
          bits,
          joiner -> joiner.number = cell -> cell % (1 << bits));
    }
  }
}
