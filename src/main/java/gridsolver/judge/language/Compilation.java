package gridsolver.judge.language;

import gridsolver.judge.message.JudgeException;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunRequest;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A copy of a program, built with one tool. Each run of it has a new folder to work in. */
final class Compilation {
  static final RunLimits BUILDING = RunLimits.loose(Duration.ofSeconds(60));

  /** Java's young generation, which its largest array cannot use. */
  private static final int HEAP_SLACK_MB = 64;

  /** A tool that runs out of space clears up after itself, and may be unable to say why. */
  private static final int TIGHT_DISK_BYTES = 32 << 20;

  private static final String NO_SPACE = "No space left|[Qq]uota exceeded|not enough space";
  private static final String NO_MEMORY =
      "Killed signal|Cannot allocate memory|Resource temporarily unavailable|[Cc]annot fork";

  private final ProcessRunner runner;
  private final BuildCommand recipe;
  private final RunLimits limits;
  private final Path tool;
  private final Copy copy;
  private final String entry;
  private String standard = "";
  private List<String> units = List.of();
  private final RunResult result;
  private final List<String> command;

  /** Refuses if the machine fails. Any other failure is in {@link #result}. */
  Compilation(
      ProcessRunner runner, Language language, List<Source> program, Path tool, RunLimits limits) {
    this.runner = runner;
    this.limits = limits;
    this.tool = tool;
    recipe = language.recipe();
    entry = language.syntax().entry(program.get(0));
    try {
      copy = new Copy(language, program, runner.newName("build"));
    } catch (IOException failure) {
      throw runner.unusable(failure);
    }
    result = compile();
    command = command("program");
  }

  /** A file that seemed to be part of the program may not be, so the main one is tried alone. */
  private RunResult compile() {
    List<RunResult> failures = new ArrayList<>();
    for (List<String> tried :
        Stream.of(copy.units(), copy.units().subList(0, 1)).distinct().toList()) {
      for (String each : recipe.standards()) {
        units = tried;
        standard = each;
        RunResult attempt = compile("program", "");
        if (attempt.endedWell() || attempt.ending() != Ending.EXITED) {
          return attempt;
        }
        refuseIfTheMachineFailed(attempt);
        failures.add(attempt);
      }
    }
    // The standard that it was written for is the one with the fewest errors.
    return failures.stream()
        .limit(recipe.standards().size())
        .filter(this::namesASource)
        .min(Comparator.comparing(failure -> failure.errors().split("error", -1).length))
        .orElse(failures.get(0));
  }

  private RunResult compile(String name, String moreFlags) {
    String executable = name + runner.platform().choose("", "", ".exe");
    List<String> words =
        blanks()
            .set("program", executable)
            .setAll("sources", units)
            .fill(recipe.build() + " " + moreFlags);
    try {
      RunResult run = launch(words, copy.home(), "", BUILDING);
      if (run.endedWell() && Files.exists(copy.home().resolve(executable))) {
        runner.platform().setStack(copy.home().resolve(executable), limits.stackMb());
      }
      return run;
    } catch (IOException failure) {
      throw runner.unusable(failure);
    }
  }

  private void refuseIfTheMachineFailed(RunResult failure) {
    if (toolSays(NO_SPACE, failure).isPresent()
        || (copy.home().toFile().getUsableSpace() < TIGHT_DISK_BYTES && !namesASource(failure))) {
      throw runner.diskFull();
    }
    Optional<String> starved = toolSays(NO_MEMORY, failure);
    if (starved.isPresent()) {
      throw JudgeException.ofMachine("setup.build-starved", starved.get());
    }
  }

  /** A compiler also quotes the user's lines, which may hold the same words. */
  private Optional<String> toolSays(String pattern, RunResult failure) {
    return ErrorPatterns.find(pattern, failure.errors())
        .map(MatchResult::group)
        .filter(words -> sources().values().stream().noneMatch(file -> file.text().contains(words)))
        .findFirst();
  }

  private boolean namesASource(RunResult failure) {
    return copy.sources().keySet().stream().anyMatch(failure.errors()::contains);
  }

  RunResult result() {
    return result;
  }

  Path tool() {
    return tool;
  }

  Map<String, Source> sources() {
    return copy.sources();
  }

  RunResult run(String input, RunLimits allowance) {
    return launch(command, null, input, allowance);
  }

  /** Empty where the language or the system has no sanitizers. */
  Optional<Program> sanitized() {
    if (recipe.sanitizers().isEmpty() || !compile("sanitized", recipe.sanitizers()).endedWell()) {
      return Optional.empty();
    }
    List<String> words = command("sanitized");
    return Optional.of((input, allowance) -> launch(words, null, input, allowance));
  }

  private List<String> command(String name) {
    File printed = new File(result.output().strip());
    List<String> words =
        new ArrayList<>(
            blanks()
                .set("program", copy.home().resolve(name))
                .set("printed", printed.isAbsolute() && printed.isFile() ? printed : tool)
                .set("beside-tool", String.valueOf(tool.getParent()))
                .set("home", copy.home())
                // Java on Windows loses the letters of an argument that its code page lacks.
                .set("way-home", runner.seenFromARun(copy.home()))
                .set("source", copy.home().resolve(units.get(0)))
                .set("entry", entry)
                .set(
                    "heap-mb",
                    Objects.requireNonNullElse(limits.memoryMb(), limits.ceilingMb())
                        + HEAP_SLACK_MB)
                .fill(hasSmallStack() ? recipe.smallStackRun() : recipe.run()));
    runner.platform().locate(words.get(0)).stream()
        .findFirst()
        .ifPresent(file -> words.set(0, file.toString()));
    return words;
  }

  private CommandTemplate blanks() {
    long stackMb = limits.stackMb();
    List<String> wrapped =
        List.of(
            "-Wl,--wrap=main",
            "-DGRIDSOLVER_MB=" + stackMb,
            "-Wno-deprecated",
            "gridsolver-stack.c",
            "-pthread");
    List<String> reserved = List.of("-Wl,-stack_size,0x" + Long.toHexString(stackMb << 20));
    return new CommandTemplate(recipe, stackMb)
        .set("tool", tool)
        .set("standard", standard)
        .setAll(
            "link-stack",
            hasSmallStack() ? runner.platform().choose(wrapped, reserved, List.of()) : List.of())
        // Another program's copy of GCC's libraries often comes first on a Windows PATH.
        .setAll("static", Platform.isWindows() ? List.of("-static") : List.of());
  }

  private boolean hasSmallStack() {
    return runner.platform().mostStackMb() < limits.stackMb();
  }

  private RunResult launch(
      List<String> words, @Nullable Path folder, String input, RunLimits allowance) {
    RunRequest launch =
        new RunRequest(words, ProgramEnvironment.OF_A_SOURCE, ProgramEnvironment.SETTINGS, folder);
    return copy.restore(runner.run(launch, input, allowance));
  }
}
