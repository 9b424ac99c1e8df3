package gridsolver.judge.language;

import gridsolver.judge.message.JudgeException;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** A program as one toolchain built it, or failed to. Each run of it works in a new folder. */
final class Compilation {
  static final RunLimits BUILD_LIMITS = RunLimits.wallTimeOnly(Duration.ofSeconds(60));

  /** Java's young generation, which its largest array cannot use. */
  private static final int HEAP_SLACK_MB = 64;

  /** A tool that runs out of space deletes its files, and may be unable to say why it failed. */
  private static final int LOW_DISK_BYTES = 32 << 20;

  private static final String NO_SPACE = "No space left|[Qq]uota exceeded|not enough space";
  private static final String NO_MEMORY =
      "Killed signal|Cannot allocate memory|Resource temporarily unavailable|[Cc]annot fork";

  final Toolchain toolchain;
  final BuildDirectory directory;

  /** The run of the build command. */
  final RunResult result;

  final Program program;

  private final ProcessRunner runner;
  private final Language language;
  private final boolean hasSmallStack;

  /** The values of the placeholders in the language's commands. */
  private final Map<String, Object> values = new HashMap<>();

  /** Throws only if the machine fails. Any other failure is in {@link #result}. */
  Compilation(Toolchain toolchain, List<Source> files) {
    this.toolchain = toolchain;
    runner = toolchain.runner();
    language = toolchain.language();
    try {
      directory = new BuildDirectory(language, files, runner.newPath("build"));
    } catch (IOException failure) {
      throw runner.unusable(failure);
    }
    RunLimits limits = toolchain.limits();
    hasSmallStack = runner.platform().maxStackMb() < limits.stackMb();
    if (!hasSmallStack) {
      values.put("link-stack", List.of());
    }
    values.putAll(Language.stackValues(limits.stackMb()));
    values.put(
        "heap-mb",
        Objects.requireNonNullElse(limits.memoryMb(), limits.ceilingMb()) + HEAP_SLACK_MB);
    values.put("tool", toolchain.tool());
    values.put("tool-folder", String.valueOf(toolchain.tool().getParent()));
    values.put("home", directory.home);
    values.put("relative-home", runner.relativeToRun(directory.home));
    values.put("source", directory.home.resolve(directory.units.get(0)));
    values.put("entry", language.syntax.entry(files.get(0)));
    result = compileInAnyStandard();
    File printed = new File(result.output().strip());
    values.put(
        "printed-tool", printed.isAbsolute() && printed.isFile() ? printed : toolchain.tool());
    program = executable("program");
  }

  /**
   * A file that seemed to be part of the program may not be, so the main one is also tried alone.
   */
  private RunResult compileInAnyStandard() {
    List<String> standards = language.words("standards");
    List<RunResult> failures = new ArrayList<>();
    for (List<String> units :
        Stream.of(directory.units, directory.units.subList(0, 1)).distinct().toList()) {
      for (String standard : standards) {
        values.put("sources", units);
        values.put("standard", standard);
        RunResult attempt = compile("program", List.of());
        if (attempt.succeeded() || attempt.ending() != Ending.EXITED) {
          return attempt;
        }
        throwIfMachineFailed(attempt);
        failures.add(attempt);
      }
    }
    // The standard that it was written for is the one with the fewest errors.
    return failures.stream()
        .limit(standards.size())
        .filter(this::namesASource)
        .min(Comparator.comparing(failure -> failure.errors().split("error", -1).length))
        .orElse(failures.get(0));
  }

  private RunResult compile(String name, List<String> extraFlags) {
    String executable = Platform.isWindows() ? name + ".exe" : name;
    values.put("program", executable);
    ProcessBuilder builder = Toolchain.command(language.expand("build", values));
    builder.directory(directory.home.toFile()).command().addAll(extraFlags);
    RunResult run = directory.restore(runner.run(builder, "", BUILD_LIMITS));
    try {
      if (run.succeeded() && Files.exists(directory.home.resolve(executable))) {
        runner
            .platform()
            .setStack(directory.home.resolve(executable), toolchain.limits().stackMb());
      }
    } catch (IOException failure) {
      throw runner.unusable(failure);
    }
    return run;
  }

  private void throwIfMachineFailed(RunResult failure) {
    if (findToolError(NO_SPACE, failure).isPresent()
        || (directory.home.toFile().getUsableSpace() < LOW_DISK_BYTES && !namesASource(failure))) {
      throw runner.diskFull();
    }
    Optional<String> noMemory = findToolError(NO_MEMORY, failure);
    if (noMemory.isPresent()) {
      throw JudgeException.ofMachine("setup.build-starved", noMemory.get());
    }
  }

  /** A compiler also quotes the user's lines, which may hold the same words. */
  private Optional<String> findToolError(String pattern, RunResult failure) {
    return ErrorLocator.find(pattern, failure.errors())
        .map(MatchResult::group)
        .filter(
            words ->
                directory.sources.values().stream().noneMatch(file -> file.text().contains(words)))
        .findFirst();
  }

  private boolean namesASource(RunResult failure) {
    return directory.sources.keySet().stream().anyMatch(failure.errors()::contains);
  }

  /** A second build, with sanitizers. Empty where the language or the system has none. */
  synchronized Optional<Program> sanitized() {
    List<String> flags = language.words("sanitizers");
    return !flags.isEmpty() && compile("sanitized", flags).succeeded()
        ? Optional.of(executable("sanitized"))
        : Optional.empty();
  }

  private Program executable(String name) {
    values.put("program", directory.home.resolve(name));
    List<String> words = language.expand(hasSmallStack ? "small-stack-run" : "run", values);
    Platform.locate(words.get(0)).stream()
        .findFirst()
        .ifPresent(file -> words.set(0, file.toString()));
    return (input, limits) ->
        directory.restore(runner.run(Toolchain.command(words), input, limits));
  }
}
