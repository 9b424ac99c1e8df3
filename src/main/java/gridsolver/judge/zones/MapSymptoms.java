package gridsolver.judge.zones;

import gridsolver.generate.JudgeText;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.TestResult;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Diagnoses the mistakes that are recognised by which maps fail, and not by the output. */
record MapSymptoms(Prober<ArrowMap> prober) {
  /** Python, the first to give up, allows 1000 nested calls, and a step may take several. */
  private static final int MIN_LONG_WALK = 200;

  /** The longest path, and room for the calls around it. */
  private static final int CALLS_NEEDED = 1_000_010;

  /** Short paths are quicker for a correct program too, but not this many times. */
  private static final int MIN_SLOWDOWN = 6;

  private static final int ROUNDS = 8;
  private static final int MIN_FAILURES = 3;

  /** Every mistake in the walk shows on some map with fewer rows, columns and zones than this. */
  private static final int MANY = 30;

  private static final int MANY_CELLS = 120;

  Optional<Diagnosis> plainCause() {
    if (prober.program().overflowedStack(prober.failure().run())
        && passWithShortPaths().isPresent()) {
      Message useALoop = Message.of("zones.hint.walk-in-a-loop");
      Message advice = prober.program().adviceOnDepth(CALLS_NEEDED).orElse(useALoop);
      return Optional.of(Diagnosis.plain(Mistake.of("zones.mistake.deep-recursion"), advice));
    }
    // Some programs skip the line break after the header, and only miss those after the rows.
    return Stream.of("\n", "(?<=[UDLR])\n")
        .filter(breaks -> isRightGiven(text -> text.replaceAll(breaks, "") + "\n"))
        .findFirst()
        .map(breaks -> Diagnosis.plain(null, Message.of("zones.hint.line-breaks")));
  }

  /** A program that misreads its input fails on a small map, without printing the answer. */
  private boolean mayMisreadInput() {
    TestResult<ArrowMap> failure = prober.failure();
    RunOutcome outcome = failure.outcome();
    return prober.isSmall(failure.grid())
        && !failure.printedTheAnswer()
        && (outcome.isWrongNumber()
            || outcome == RunOutcome.CRASH
            || outcome == RunOutcome.TIMEOUT);
  }

  /** Whether the program is correct on several maps once their text is rewritten for it. */
  private boolean isRightGiven(UnaryOperator<String> rewrite) {
    if (!mayMisreadInput()) {
      return false;
    }
    SeededRandom random = new SeededRandom("one line");
    for (int round = 0; round <= ROUNDS; round++) {
      ArrowMap map =
          round == 0
              ? prober.failure().grid()
              : Maps.random(random, random.between(4, 9), random.between(4, 9));
      RunResult run = prober.run(rewrite.apply(JudgeText.of(map)));
      if (!run.succeeded() || !run.output().strip().equals("" + SafeZones.count(map).zones())) {
        return false;
      }
    }
    return IntStream.range(0, MIN_FAILURES).anyMatch(round -> !passes(Maps.random(random, 9, 9)));
  }

  /** Unlike {@link Prober#passes}, this counts a run that is over a limit as a failure. */
  private boolean passes(ArrowMap map) {
    return prober.tryOn(map).filter(TestResult::passed).isPresent();
  }

  Optional<Mistake> mistake() {
    // A program that swaps arrows is correct once the same arrows are swapped in its input.
    return Stream.of(List.of("U/D"), List.of("L/R"), List.of("U/D", "L/R"))
        .filter(pairs -> isRightGiven(text -> swap(text, pairs)))
        .findFirst()
        .map(pairs -> Mistake.of("zones.mistake.arrows-swapped", pairs))
        .or(() -> byShape().map(Mistake::of));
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

  private Optional<String> byShape() {
    TestResult<ArrowMap> failure = prober.failure();
    if (failure.outcome() == RunOutcome.TIMEOUT) {
      return passWithShortPaths()
          .filter(control -> millis(control) * MIN_SLOWDOWN < millis(failure))
          .map(control -> "zones.mistake.slow-on-long-paths");
    }
    return !failure.outcome().isOverrun() && failsOnOblongsOnly()
        ? Optional.of("zones.mistake.sides-swapped")
        : Optional.empty();
  }

  /** CPU time where it is known, since load does not stretch that. */
  private static long millis(TestResult<?> result) {
    return Objects.requireNonNullElse(result.run().usage().cpuMs(), result.run().time().toMillis());
  }

  /** If only maps with long paths failed, a pass at the same size shows that size is no cause. */
  private Optional<TestResult<ArrowMap>> passWithShortPaths() {
    ArrowMap map = prober.failure().grid();
    return prober.leastFailed(Maps::longestWalk) >= MIN_LONG_WALK
        ? prober.tryOn(Maps.pairs(map.rows(), map.columns())).filter(TestResult::passed)
        : Optional.empty();
  }

  /**
   * Probes with squares, and with oblongs that are neither thin nor large: a program that fails
   * only on single rows, or only past some size, has another bug.
   */
  private boolean failsOnOblongsOnly() {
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
        failed += failed < MIN_FAILURES && !passes(oblong) ? 1 : 0;
      }
    }
    return failed == MIN_FAILURES;
  }

  /** The size from which the program fails, in whichever measure the runs point to. */
  Optional<Message> sizeHint() {
    ArrowMap map = prober.failure().grid();
    int zones = prober.leastFailed(each -> SafeZones.count(each).zones());
    if (passWithShortPaths().isPresent()) {
      return Optional.of(
          Message.of("zones.hint.long-paths", prober.leastFailed(Maps::longestWalk)));
    }
    if (zones >= MANY && passes(Maps.oneZone(map.rows(), map.columns()))) {
      return Optional.of(Message.of("zones.hint.many-zones", zones));
    }
    var rows = threshold("zones.hint.many-rows", MANY, ArrowMap::rows);
    var columns = threshold("zones.hint.many-columns", MANY, ArrowMap::columns);
    // One side is the cause only if the other could be made short.
    return rows.filter(hint -> map.columns() < MANY)
        .or(() -> columns.filter(hint -> map.rows() < MANY))
        .or(() -> threshold("zones.hint.many-cells", MANY_CELLS, prober.problem()::cells));
  }

  private Optional<Message> threshold(String key, int min, ToIntFunction<ArrowMap> measure) {
    int size = prober.leastFailed(measure);
    boolean triedSmaller =
        prober.evidence().stream().anyMatch(result -> measure.applyAsInt(result.grid()) < size);
    return size >= min && triedSmaller ? Optional.of(Message.of(key, size)) : Optional.empty();
  }
}
