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

/** A program that we built from its sources. */
final class SourceProgram implements Program {
  /** The sanitizers make a program several times slower and larger. */
  private static final RunLimits SANITIZED = RunLimits.loose(Duration.ofSeconds(4));

  private static final Pattern ENCODING_FAULT =
      Pattern.compile("(?i)utf-?8|encoding declaration|null (char|byte)|\\\\ufffd|stray .\\\\[23]");

  private static final Pattern EMPTY_STRING =
      Pattern.compile(
          "For input string: \"\"|StringIndexOutOfBoundsException: .*(range: 0|length 0)\\b");
  private static final Pattern LINE_AFTER_NUMBER =
      Pattern.compile("(?s)\\.nextInt\\(\\).*\\.nextLine\\(\\)");

  private final Toolchains toolchains;
  private final Language language;
  private final RunLimits limits;
  private final List<Source> files;
  private final Compilation build;

  /** Builds the program. Refuses if no toolchain works, or the machine fails. */
  SourceProgram(Toolchains toolchains, Sources sources, RunLimits limits) throws CompileError {
    this.toolchains = toolchains;
    this.limits = limits;
    language = sources.language();
    files = sources.readable();
    build = toolchains.build(language, files, limits);
    if (!build.result().endedWell()) {
      throw new CompileError(build.result().errors(), causeOf(build.result()).stream().toList());
    }
  }

  private Optional<Message> causeOf(RunResult failure) {
    if (failure.ending() != Ending.EXITED) {
      return Optional.of(Message.of("language.build-stopped"));
    }
    boolean isUndecoded = files.stream().anyMatch(file -> file.text().contains("\uFFFD"));
    return isUndecoded && ENCODING_FAULT.matcher(failure.errors()).find()
        ? Optional.of(Message.of("language.not-utf-8"))
        : language.hints().causeOf(failure.errors());
  }

  @Override
  public RunResult run(String input, RunLimits allowance) {
    RunResult run = build.run(input, allowance);
    if (run.endedWell() && !run.output().isEmpty()) {
      toolchains.trust(language, build.tool());
    } else if (run.ending() == Ending.EXITED) {
      toolchains.prove(language, build.tool(), limits);
    }
    return run;
  }

  @Override
  public boolean filledHeap(RunResult failure) {
    return language.complaints().filledHeap(failure);
  }

  @Override
  public boolean overflowedStack(RunResult failure) {
    return language.complaints().overflowed(failure);
  }

  @Override
  public Optional<Message> plainCause(RunResult failure) {
    return FileIoDetector.find(code(), failure);
  }

  private String code() {
    return files.stream().map(language.syntax()::code).collect(Collectors.joining("\n"));
  }

  /** What stopped it is surer than what a second build finds, and a warning is the last resort. */
  @Override
  public List<Message> blame(RunResult failure, List<String> inputs) {
    ErrorLocator blame = new ErrorLocator(language.complaints(), build.sources());
    List<Message> leads = new ArrayList<>(blame.exception(failure).stream().toList());
    // No case has an empty line, so an empty string is the rest of a line that was partly read.
    if (EMPTY_STRING.matcher(failure.errors()).find() && LINE_AFTER_NUMBER.matcher(code()).find()) {
      leads.add(Message.of("language.rest-of-line"));
    }
    Optional<Program> sanitized = build.sanitized();
    sanitized.stream()
        .flatMap(program -> inputs.stream().map(input -> program.run(input, SANITIZED)))
        .flatMap(run -> blame.sanitizer(run).stream())
        .findFirst()
        .ifPresent(leads::add);
    if (leads.isEmpty()) {
      blame
          .warning(build.result(), sanitized.isEmpty() && !failure.endedWell())
          .ifPresent(leads::add);
    }
    return leads;
  }

  @Override
  public Optional<Message> adviceOnDepth(int calls) {
    return language.syntax().adviceOnDepth(files, calls);
  }

  @Override
  public Optional<Message> adviceIfSlow() {
    return language.hints().ifSlow();
  }

  @Override
  public Optional<String> printingLine(boolean limited) {
    String line = language.hints().printingLine();
    return Optional.of(limited ? language.hints().limit().formatted(line) : line);
  }
}
