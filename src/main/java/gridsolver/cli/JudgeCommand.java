package gridsolver.cli;

import gridsolver.api.Excerpt;
import gridsolver.api.Options;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.language.ProblemLimits;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.CoreLock;
import gridsolver.judge.run.JudgeContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags and the setup that check and grade share. */
abstract class JudgeCommand extends SuiteCommand {
  private static final int MAX_MILLIS = 900_000;

  @Option(
      names = "--time-limit-ms",
      paramLabel = "MS",
      description =
          "The wall time for one case, start-up included, in place of the limit on CPU time.")
  @Nullable Integer timeLimitMs;

  @Option(
      names = "--shrink-ms",
      paramLabel = "MS",
      description = "The CPU time for shrinking a failure (default ${DEFAULT-VALUE}).")
  int shrinkMs;

  @Option(names = "--pypy", description = "Run Python under PyPy, with PyPy's limits.")
  boolean pypy;

  @Mixin LanguageOption language;

  final void validate(String format, List<String> formats, @Nullable Path save) {
    requireRange("--time-limit-ms", timeLimitMs, 1, MAX_MILLIS);
    requireRange("--shrink-ms", shrinkMs, 0, MAX_MILLIS);
    if (!formats.contains(format)) {
      throw JudgeException.of("usage.no-such-format", Excerpt.of(format), formats);
    }
    if (save != null) {
      FileErrors.requireWritable(save);
    }
  }

  static void requireRange(String flag, @Nullable Integer value, int min, int max) {
    if (value != null && (value < min || value > max)) {
      throw JudgeException.of("usage.out-of-range", flag, value, min, max);
    }
  }

  final ProgramBuilder newBuilder(JudgedProblem<?> problem, Options rules) {
    Duration wall = timeLimitMs == null ? problem.wallTime() : Duration.ofMillis(timeLimitMs);
    int memoryMb = entry().baekjoonProblem(rules).memoryMb();
    return new ProgramBuilder(new ProblemLimits(memoryMb, wall, timeLimitMs == null, pypy));
  }

  /** {@code threads} is how many runs of one program may go on at once. */
  final JudgeContext newContext(int threads, Consumer<Message> progress) {
    CoreLock cores = new CoreLock(Runtime.getRuntime().availableProcessors());
    return new JudgeContext(
        cores, threads, Duration.ofMillis(shrinkMs), System::nanoTime, progress);
  }
}
