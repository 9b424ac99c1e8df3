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

  static Optional<Diagnosis> plainCause(Prober<ArrowMap> prober) {
    if (prober.program().overflowedStack(prober.failure().run())
        && passWithShortPaths(prober).isPresent()) {
      return Optional.of(
          Diagnosis.plain(
              Mistake.of("zones.mistake.deep-recursion"),
              prober
                  .program()
                  .adviceOnDepth(CALLS_NEEDED)
                  .orElse(Message.of("zones.hint.walk-in-a-loop"))));
    }
    // Some programs skip the line break after the header, and only miss those after the rows.
    return failsAtOnce(prober)
            && Stream.of("", "\n")
                .anyMatch(gap -> isRightGiven(prober, text -> onOneLine(text, gap)))
        ? Optional.of(Diagnosis.plain(null, Message.of("zones.hint.line-breaks")))
        : Optional.empty();
  }

  /** A program that misreads its input fails on a small map, and with no right answer. */
  private static boolean failsAtOnce(Prober<ArrowMap> prober) {
    TestResult<ArrowMap> failure = prober.failure();
    RunOutcome outcome = failure.outcome();
    return prober.isSmall(failure.grid())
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
  private static boolean isRightGiven(Prober<ArrowMap> prober, UnaryOperator<String> rewrite) {
    SeededRandom random = new SeededRandom("one line");
    return Stream.concat(
                Stream.of(prober.failure().grid()),
                Stream.generate(
                        () -> Maps.random(random, random.between(4, 9), random.between(4, 9)))
                    .limit(ROUNDS))
            .allMatch(
                map -> {
                  RunResult run = prober.run(rewrite.apply(prober.subject().text(map)));
                  return run.endedWell()
                      && run.output().strip().equals(Long.toString(prober.subject().answer(map)));
                })
        && Stream.generate(() -> Maps.random(random, 9, 9))
            .limit(TELLING_FAILURES)
            .anyMatch(map -> prober.tryOn(map).filter(TestResult::passed).isEmpty());
  }

  static Optional<Mistake> mistake(Prober<ArrowMap> prober) {
    return swappedArrows(prober).or(() -> byShape(prober).map(Mistake::of));
  }

  /** Such a program is right once the same arrows are swapped in its input. */
  private static Optional<Mistake> swappedArrows(Prober<ArrowMap> prober) {
    return Stream.of(List.of("U/D"), List.of("L/R"), List.of("U/D", "L/R"))
        .filter(pairs -> failsAtOnce(prober) && isRightGiven(prober, text -> swap(text, pairs)))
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

  private static Optional<String> byShape(Prober<ArrowMap> prober) {
    TestResult<ArrowMap> failure = prober.failure();
    if (failure.outcome() == RunOutcome.TIMEOUT) {
      return passWithShortPaths(prober)
          .filter(control -> millis(control) * TELLING_SLOWDOWN < millis(failure))
          .map(control -> "zones.mistake.slow-on-long-paths");
    }
    return !failure.outcome().isOverrun() && failsOnOblongsOnly(prober)
        ? Optional.of("zones.mistake.sides-swapped")
        : Optional.empty();
  }

  /** CPU time where it is known, since load does not stretch that. */
  private static long millis(TestResult<?> trial) {
    return Objects.requireNonNullElse(trial.run().usage().cpuMs(), trial.run().time().toMillis());
  }

  /** If only maps with long paths have failed: a pass at this size, which clears the size. */
  static Optional<TestResult<ArrowMap>> passWithShortPaths(Prober<ArrowMap> prober) {
    ArrowMap map = prober.failure().grid();
    return prober.leastFailed(Maps::longestWalk) >= SHORTEST_LONG_WALK
        ? prober.tryOn(Maps.pairs(map.rows(), map.columns())).filter(TestResult::passed)
        : Optional.empty();
  }

  /**
   * Probes with squares, and with oblongs that are neither thin nor large: a program that fails
   * only on single rows, or only past some size, has another fault.
   */
  private static boolean failsOnOblongsOnly(Prober<ArrowMap> prober) {
    if (prober.leastFailed(map -> Math.abs(map.rows() - map.columns())) == 0) {
      return false;
    }
    SeededRandom random = new SeededRandom("sides");
    int failed = 0;
    for (int round = 0; round < ROUNDS; round++) {
      int side = 3 + round % 3;
      int longer = side + random.between(2, 5);
      for (int square : List.of(2 + round % 2, side, longer)) {
        if (!prober.passes(Maps.random(random, square, square))) {
          return false;
        }
      }
      ArrowMap wide = Maps.random(random, side, longer);
      for (ArrowMap oblong : List.of(wide, Maps.turned(wide, 1))) {
        failed +=
            failed < TELLING_FAILURES && prober.tryOn(oblong).filter(TestResult::passed).isEmpty()
                ? 1
                : 0;
      }
    }
    return failed == TELLING_FAILURES;
  }
}
