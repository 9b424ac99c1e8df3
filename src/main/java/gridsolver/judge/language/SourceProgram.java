package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A program that was built from its sources. */
record SourceProgram(Compilation build, Language language, List<Source> files) implements Program {
  /** The sanitizers make a program several times slower and larger. */
  private static final RunLimits SANITIZER_LIMITS = RunLimits.wallTimeOnly(Duration.ofSeconds(4));

  private static final Pattern ENCODING_ERROR =
      Pattern.compile("(?i)utf-?8|encoding declaration|null (char|byte)|\\\\ufffd|stray .\\\\[23]");

  private static final Pattern EMPTY_STRING =
      Pattern.compile(
          "For input string: \"\"|StringIndexOutOfBoundsException: .*(range: 0|length 0)\\b");
  private static final Pattern LINE_AFTER_NUMBER =
      Pattern.compile("(?s)\\.nextInt\\(\\).*\\.nextLine\\(\\)");

  void throwIfNotBuilt() throws CompileError {
    if (!build.result.succeeded()) {
      throw new CompileError(build.result.errors(), causeOf(build.result).stream().toList());
    }
  }

  private Optional<Message> causeOf(RunResult failure) {
    if (failure.ending() != Ending.EXITED) {
      return Optional.of(Message.of("language.build-stopped"));
    }
    boolean isUndecoded = files.stream().anyMatch(file -> file.text().contains("\uFFFD"));
    return isUndecoded && ENCODING_ERROR.matcher(failure.errors()).find()
        ? Optional.of(Message.of("language.not-utf-8"))
        : language.syntax.adviceOnBuild(files.get(0), failure.errors());
  }

  @Override
  public RunResult run(String input, RunLimits limits) {
    RunResult run = build.program.run(input, limits);
    if (run.succeeded() && !run.output().isEmpty()) {
      build.toolchain.works().set(true);
    } else if (run.ending() == Ending.EXITED) {
      build.toolchain.verify();
    }
    return run;
  }

  @Override
  public List<Language> languages() {
    return List.of(language);
  }

  @Override
  public Optional<Message> obviousCause(RunResult failure) {
    return FileIoDetector.find(code(), failure);
  }

  private String code() {
    return files.stream().map(language.syntax::code).collect(Collectors.joining("\n"));
  }

  /** The exception comes first, then a sanitizer's report. A warning is the last resort. */
  @Override
  public List<Message> errorHints(RunResult failure, List<String> inputs) {
    ErrorLocator locator = new ErrorLocator(language, build.directory.sources);
    List<Message> hints = new ArrayList<>(locator.exception(failure).stream().toList());
    // No case has an empty line, so an empty string is the rest of a line that was partly read.
    if (EMPTY_STRING.matcher(failure.errors()).find() && LINE_AFTER_NUMBER.matcher(code()).find()) {
      hints.add(Message.of("language.rest-of-line"));
    }
    Optional<Program> sanitized = build.sanitized();
    sanitized.stream()
        .flatMap(program -> inputs.stream().map(input -> program.run(input, SANITIZER_LIMITS)))
        .flatMap(run -> locator.sanitizer(run).stream())
        .findFirst()
        .ifPresent(hints::add);
    if (hints.isEmpty()) {
      locator
          .warning(build.result, sanitized.isEmpty() && !failure.succeeded())
          .ifPresent(hints::add);
    }
    return hints;
  }

  @Override
  public Optional<Message> adviceOnDepth(int calls) {
    return language.syntax.adviceOnDepth(files, calls);
  }

  @Override
  public Optional<Message> adviceIfSlow() {
    return language.equals(Language.PYTHON)
        ? Optional.of(Message.of("language.try-pypy"))
        : Optional.empty();
  }

  @Override
  public Optional<String> traceStatement(boolean limited) {
    String line = language.setting("trace");
    return Optional.of(limited ? language.setting("limited-trace").formatted(line) : line);
  }
}
