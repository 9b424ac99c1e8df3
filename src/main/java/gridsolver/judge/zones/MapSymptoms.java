package gridsolver.judge.zones;

import gridsolver.generate.SeededRandom;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.TestResult;
import gridsolver.zones.ArrowMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The mistakes of safe zones whose outputs vary by language, but that fail on telling maps. */
final class MapSymptoms {
  /** Python, the first to give up, allows 1000 nested calls, and a step may take several. */
  private static final int SHORTEST_LONG_WALK = 200;

  /** The longest path, and room for the calls around it. */
  private static final int CALLS_NEEDED = 1_000_010;

  /** Short paths are quicker for a right program too, but not this many times. */
  private static final int TELLING_SLOWDOWN = 6;

  private static final int ROUNDS = 8;
  private static final int TELLING_FAILURES = 3;

  private MapSymptoms() {}

  static Optional<Diagnosis> plainCause(Prober<ArrowMap> probes) {
    if (probes.program().overflowedStack(probes.failure().run())
        && passWithShortPaths(probes).isPresent()) {
      return Optional.of(
          Diagnosis.plain(
              Mistake.of("zones.mistake.deep-recursion"),
              probes
                  .program()
                  .adviceOnDepth(CALLS_NEEDED)
                  .orElse(Message.of("zones.hint.walk-in-a-loop"))));
    }
    // Some programs skip the line break after the header, and only miss those after the rows.
    return failsAtOnce(probes)
            && Stream.of("", "\n")
                .anyMatch(gap -> isRightGiven(probes, text -> onOneLine(text, gap)))
        ? Optional.of(Diagnosis.plain(null, Message.of("zones.hint.line-breaks")))
        : Optional.empty();
  }

  /** A program that misreads its input fails on a small map, and with no right answer. */
  private static boolean failsAtOnce(Prober<ArrowMap> probes) {
    TestResult<ArrowMap> failure = probes.failure();
    RunOutcome outcome = failure.outcome();
    return probes.isSmall(failure.grid())
        && !failure.printedTheAnswer()
        && (outcome.isWrongNumber()
            || outcome == RunOutcome.CRASH
            || outcome == RunOutcome.TIMEOUT);
  }

  private static String onOneLine(String input, String afterHeader) {
    String[] parts = input.split("\n", 2);
    return parts[0] + afterHeader + parts[1].replace("\n", "") + "\n";
  }

  /** Whether the program is right on a run of maps once their text is rewritten for it. */
  private static boolean isRightGiven(Prober<ArrowMap> probes, UnaryOperator<String> rewrite) {
    SeededRandom random = new SeededRandom("one line");
    return Stream.concat(
                Stream.of(probes.failure().grid()),
                Stream.generate(
                        () -> Maps.random(random, random.between(4, 9), random.between(4, 9)))
                    .limit(ROUNDS))
            .allMatch(
                map -> {
                  RunResult run = probes.run(rewrite.apply(probes.subject().text(map)));
                  return run.endedWell()
                      && run.output().strip().equals(Long.toString(probes.subject().answer(map)));
                })
        && Stream.generate(() -> Maps.random(random, 9, 9))
            .limit(TELLING_FAILURES)
            .anyMatch(map -> probes.tryOn(map).filter(TestResult::passed).isEmpty());
  }

  static Optional<Mistake> mistake(Prober<ArrowMap> probes) {
    return swappedArrows(probes).or(() -> byShape(probes).map(Mistake::of));
  }

  /** Such a program is right once the same arrows are swapped in its input. */
  private static Optional<Mistake> swappedArrows(Prober<ArrowMap> probes) {
    return Stream.of(List.of("U/D"), List.of("L/R"), List.of("U/D", "L/R"))
        .filter(pairs -> failsAtOnce(probes) && isRightGiven(probes, text -> swap(text, pairs)))
        .findFirst()
        .map(pairs -> Mistake.of("zones.mistake.arrows-swapped", pairs));
  }

  private static String swap(String input, List<String> pairs) {
    String text = input;
    for (String pair : pairs) {
      char one = pair.charAt(0);
      char other = pair.charAt(2);
      text = text.replace(one, '?').replace(other, one).replace('?', other);
    }
    return text;
  }

  private static Optional<String> byShape(Prober<ArrowMap> probes) {
    TestResult<ArrowMap> failure = probes.failure();
    if (failure.outcome() == RunOutcome.TIMEOUT) {
      return passWithShortPaths(probes)
          .filter(control -> millis(control) * TELLING_SLOWDOWN < millis(failure))
          .map(control -> "zones.mistake.slow-on-long-paths");
    }
    return !failure.outcome().isOverrun() && failsOnOblongsOnly(probes)
        ? Optional.of("zones.mistake.sides-swapped")
        : Optional.empty();
  }

  /** CPU time where it is known, since load does not stretch that. */
  private static long millis(TestResult<?> trial) {
    return Objects.requireNonNullElse(trial.run().usage().cpuMs(), trial.run().time().toMillis());
  }

  /** If only maps with long paths have failed: a pass at this size, which clears the size. */
  static Optional<TestResult<ArrowMap>> passWithShortPaths(Prober<ArrowMap> probes) {
    ArrowMap map = probes.failure().grid();
    return probes.leastFailed(Maps::longestWalk) >= SHORTEST_LONG_WALK
        ? probes.tryOn(Maps.pairs(map.rows(), map.columns())).filter(TestResult::passed)
        : Optional.empty();
  }

  /**
   * Probes with squares, and with oblongs that are neither thin nor large: a program that fails
   * only on single rows, or only past some size, has another fault.
   */
  private static boolean failsOnOblongsOnly(Prober<ArrowMap> probes) {
    if (probes.leastFailed(map -> Math.abs(map.rows() - map.columns())) == 0) {
      return false;
    }
    SeededRandom random = new SeededRandom("sides");
    int failed = 0;
    for (int round = 0; round < ROUNDS; round++) {
      int side = 3 + round % 3;
      int longer = side + random.between(2, 5);
      for (int square : List.of(2 + round % 2, side, longer)) {
        if (!probes.passes(Maps.random(random, square, square))) {
          return false;
        }
      }
      ArrowMap wide = Maps.random(random, side, longer);
      for (ArrowMap oblong : List.of(wide, Maps.turned(wide, 1))) {
        failed +=
            failed < TELLING_FAILURES && probes.tryOn(oblong).filter(TestResult::passed).isEmpty()
                ? 1
                : 0;
      }
    }
    return failed == TELLING_FAILURES;
  }
}
