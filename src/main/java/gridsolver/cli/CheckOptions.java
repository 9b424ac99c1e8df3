package gridsolver.cli;

import gridsolver.api.problem.Excerpt;
import gridsolver.check.Cores;
import gridsolver.check.Setting;
import gridsolver.judge.Judge;
import gridsolver.message.Message;
import gridsolver.message.Refusal;
import gridsolver.program.Terms;
import gridsolver.program.Workshop;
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
      throw Refusal.of("usage.no-such-format", Excerpt.of(format), formats);
    }
    if (save != null) {
      Folders.requireWritable(save);
    }
  }

  static void requireRange(String flag, @Nullable Integer value, int least, int most) {
    if (value != null && (value < least || value > most)) {
      throw Refusal.of("usage.out-of-range", flag, value, least, most);
    }
  }

  Workshop workshop(Selection<?> choice) throws IOException {
    Duration wall =
        timeLimitMs == null ? choice.subject().wallTime() : Duration.ofMillis(timeLimitMs);
    return new Workshop(new Terms(choice.contest().memoryMb(), wall, timeLimitMs == null, pypy));
  }

  /** A judge of one program gives it every core; a judge of a class gives each program one. */
  <G> Judge<G> judge(Selection<G> choice, boolean ofOneProgram, Consumer<Message> progress) {
    Cores cores = new Cores(Runtime.getRuntime().availableProcessors());
    int defaultMs = ofOneProgram ? 30_000 : 15_000;
    Duration shrinkTime = Duration.ofMillis(shrinkMs == null ? defaultMs : shrinkMs);
    return new Judge<>(
        choice.kit(),
        new Setting(
            cores, ofOneProgram ? cores.count() : 1, shrinkTime, System::nanoTime, progress));
  }
}
