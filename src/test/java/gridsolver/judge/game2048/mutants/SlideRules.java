package gridsolver.judge.game2048.mutants;

import gridsolver.judge.game2048.LineRules;
import gridsolver.judge.game2048.LineRules.LineRule;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Wrong ways to slide a line of ranks toward its index 0. */
final class SlideRules {
  /** Whether a tile merges into the equal one before it. */
  private interface Merges {
    boolean test(Meeting meeting);
  }

  /**
   * @param into the place of the earlier tile, once it has slid
   * @param gap how many empty cells were between the two
   * @param merges how many the line has had
   * @param lastMade the rank that the last of those made
   */
  private record Meeting(int rank, int into, int gap, int merges, int lastMade, int length) {}

  private SlideRules() {}

  static Map<String, LineRule> wrong() {
    Map<String, LineRule> rules = new LinkedHashMap<>();
    rules.put("merges onward", LineRules::mergingOnward);
    rules.put("merges both ways", LineRules::mergingBothWays);
    rules.put("moves until still", LineRules::untilStill);
    rules.put("merges onward from the far end", LineRules::onwardFromTheFarEnd);
    rules.put("merges from the far end", LineRules::fromTheFarEnd);
    rules.put("pushes from the far end", LineRules.pushingFromTheFarEnd(true));
    rules.put("merges in fixed pairs", LineRules::inFixedPairs);
    rules.put("merges before it slides", LineRules::withoutCrossingGaps);
    rules.put("never merges", merging(at -> false));
    rules.put("merges one pair", merging(at -> at.merges < 1));
    rules.put("merges one pair of a value", merging(at -> at.lastMade != at.rank + 1));
    rules.put("keeps a merged value closed", merging(at -> at.lastMade != at.rank));
    rules.put("merges across one gap at most", merging(at -> at.gap < 2));
    rules.put("never merges at the wall", merging(at -> at.into > 0));
    rules.put(
        "never merges a full line's last pair", merging(at -> at.into + at.merges < at.length - 2));
    rules.put("merges only below 128", merging(at -> at.rank < 7));
    rules.put("merges only below 2048", merging(at -> at.rank < 11));
    rules.put("never merges twos", merging(at -> at.rank > 1));
    rules.put("leaves the far cell out", line -> slideRange(line, 0, line.length - 1));
    rules.put("leaves the wall cell out", line -> slideRange(line, 1, line.length));
    rules.put("leaves gaps after merging", SlideRules::leavingGaps);
    rules.put("merges through a tile", SlideRules::jumping);
    rules.put("keeps a stale far cell", SlideRules::staleEnd);
    rules.put(
        "skips a full line",
        line -> slideRange(line, 0, tiles(line) == line.length ? 0 : line.length));
    rules.put("skips a lone tile", line -> slideRange(line, 0, tiles(line) == 1 ? 0 : line.length));
    rules.put("loses the third of three", SlideRules::losingTheThird);
    rules.put("does nothing", line -> {});
    return rules;
  }

  /** Mistakes that only long lines show. */
  static Map<String, LineRule> wrongOnLongLines() {
    Map<String, LineRule> rules = new LinkedHashMap<>();
    rules.put("merges two pairs", merging(at -> at.merges < 2));
    rules.put("merges four pairs", merging(at -> at.merges < 4));
    rules.put("merges across three gaps at most", merging(at -> at.gap < 4));
    rules.put("merges across ten gaps at most", merging(at -> at.gap < 11));
    rules.put("merges in 8 places", merging(at -> at.into < 8));
    rules.put("slides 16 cells", line -> slideRange(line, 0, Math.min(16, line.length)));
    rules.put("slides 19 cells", line -> slideRange(line, 0, Math.min(19, line.length)));
    return rules;
  }

  /** See {@link HeldOutCuts}. */
  static Map<String, LineRule> heldOut() {
    Map<String, LineRule> rules = new LinkedHashMap<>();
    rules.put("never merges 1024s", merging(at -> at.rank != 10));
    rules.put("merges a second pair only if it is larger", merging(at -> at.rank >= at.lastMade));
    rules.put("merges only in the near half", merging(at -> 2 * at.into < at.length));
    rules.put(
        "crosses a gap only for its first merge", merging(at -> at.gap == 0 || at.merges == 0));
    rules.put("crosses a gap only at the wall", merging(at -> at.gap == 0 || at.into == 0));
    rules.put("closes gaps in one pass", SlideRules::closingOnce);
    return rules;
  }

  static void slide(byte[] line) {
    slide(line, at -> true);
  }

  private static LineRule merging(Merges merges) {
    return line -> slide(line, merges);
  }

  private static void slide(byte[] line, Merges merges) {
    int filled = 0;
    int made = 0;
    int lastMade = 0;
    int open = -1;
    for (int place = 0; place < line.length; place++) {
      byte rank = line[place];
      line[place] = 0;
      if (rank == 0) {
        continue;
      }
      if (open >= 0
          && line[filled - 1] == rank
          && merges.test(
              new Meeting(rank, filled - 1, place - open - 1, made, lastMade, line.length))) {
        lastMade = ++line[filled - 1];
        made++;
        open = -1;
      } else {
        line[filled++] = rank;
        open = place;
      }
    }
  }

  private static void slideRange(byte[] line, int from, int to) {
    byte[] part = Arrays.copyOfRange(line, from, to);
    slide(part);
    System.arraycopy(part, 0, line, from, part.length);
  }

  private static int tiles(byte[] line) {
    int tiles = 0;
    for (byte rank : line) {
      tiles += rank == 0 ? 0 : 1;
    }
    return tiles;
  }

  private static void leavingGaps(byte[] line) {
    LineRules.closeGaps(line);
    for (int place = 1; place < line.length; place++) {
      if (line[place] != 0 && line[place] == line[place - 1]) {
        line[place - 1]++;
        line[place] = 0;
      }
    }
  }

  private static void closingOnce(byte[] line) {
    leavingGaps(line);
    for (int place = 1; place < line.length; place++) {
      if (line[place - 1] == 0) {
        line[place - 1] = line[place];
        line[place] = 0;
      }
    }
  }

  private static void jumping(byte[] line) {
    for (int place = 0; place < line.length; place++) {
      for (int other = place + 1; other < line.length && line[place] != 0; other++) {
        if (line[place] == line[other]) {
          line[place]++;
          line[other] = 0;
          break;
        }
      }
    }
    LineRules.closeGaps(line);
  }

  private static void staleEnd(byte[] line) {
    byte far = line[line.length - 1];
    slide(line);
    line[line.length - 1] = far;
  }

  private static void losingTheThird(byte[] line) {
    LineRules.closeGaps(line);
    for (int place = 2; place < line.length; place++) {
      if (line[place] == line[place - 1] && line[place] == line[place - 2]) {
        line[place] = 0;
      }
    }
    slide(line);
  }
}
