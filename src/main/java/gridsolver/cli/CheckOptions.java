package gridsolver.cli;

import gridsolver.api.Excerpt;
import gridsolver.judge.Judge;
import gridsolver.judge.language.ProblemLimits;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.CoreLock;
import gridsolver.judge.run.JudgeContext;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of judging, which check and grade share. */
final class CheckOptions {
  private static final int MOST_MILLIS = 900_000;

  @Mixin SuiteOptions suite;

  @Option(
      names = "--time-limit-ms",
      paramLabel = "MS",
      description =
          "The wall time for one case, start-up included, in place of the limit on CPU time.")
  @Nullable Integer timeLimitMs;

  @Option(
      names = "--shrink-ms",
      paramLabel = "MS",
      description =
          "The CPU time that the program may use while a failure is shrunk (default 30000 for check, 15000 for grade).")
  @Nullable Integer shrinkMs;

  @Option(names = "--pypy", description = "Run Python under PyPy, with its allowance.")
  boolean pypy;

  @Mixin LanguageOption language;

  void validate(String format, List<String> formats, @Nullable Path save) {
    requireRange("--time-limit-ms", timeLimitMs, 1, MOST_MILLIS);
    requireRange("--shrink-ms", shrinkMs, 0, MOST_MILLIS);
    if (!formats.contains(format)) {
      throw JudgeException.of("usage.no-such-format", Excerpt.of(format), formats);
    }
    if (save != null) {
      Folders.requireWritable(save);
    }
  }

  static void requireRange(String flag, @Nullable Integer value, int least, int most) {
    if (value != null && (value < least || value > most)) {
      throw JudgeException.of("usage.out-of-range", flag, value, least, most);
    }
  }

  ProgramBuilder workshop(PuzzleSelection<?> choice) throws IOException {
    Duration wall =
        timeLimitMs == null ? choice.problem().wallTime() : Duration.ofMillis(timeLimitMs);
    return new ProgramBuilder(
        new ProblemLimits(choice.baekjoonProblem().memoryMb(), wall, timeLimitMs == null, pypy));
  }

  /** A judge of one program gives it every core; a judge of a class gives each program one. */
  <G> Judge<G> judge(PuzzleSelection<G> choice, boolean ofOneProgram, Consumer<Message> progress) {
    CoreLock cores = new CoreLock(Runtime.getRuntime().availableProcessors());
    int defaultMs = ofOneProgram ? 30_000 : 15_000;
    Duration shrinkTime = Duration.ofMillis(shrinkMs == null ? defaultMs : shrinkMs);
    return new Judge<>(
        choice.problem(),
        new JudgeContext(
            cores, ofOneProgram ? cores.count() : 1, shrinkTime, System::nanoTime, progress));
  }
}
