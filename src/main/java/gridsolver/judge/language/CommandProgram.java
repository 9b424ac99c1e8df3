package gridsolver.judge.language;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program that is ready to run. It runs in the user's folder, and no shell reads its words. A
 * script may start any runtime, so its failures are read as those of every language.
 */
final class CommandProgram implements Program {
  /** How the shells say that they found no program to run. */
  private static final String SHELL_PROGRAM_NOT_FOUND =
      """
      \\A\\S*sh: (0: .*open .*|[^:\\n]+: No such file or directory)\
      |\\A\\S*(time|env|usage): .*(cannot run|not found|No such file).*\
      """;

  /** The only environment variables that a command does not inherit. */
  static final Predicate<String> FORCES_COLOR =
      Pattern.compile("(?i).*FORCE.*COLOR.*|.*COLOR.*FORCE.*|PY(THON)?_COLORS").asMatchPredicate();

  private final ProcessRunner runner;
  private final List<String> command;

  /** Rejects a command whose first word is no program. */
  CommandProgram(ProcessRunner runner, List<String> command) {
    this.runner = runner;
    String first = command.get(0);
    List<Path> found = Platform.locate(first);
    if (found.isEmpty()) {
      boolean isPath = new File(first).getParent() != null;
      Message here =
          isPath ? Message.of("setup.not-executable") : Message.of("setup.needs-dot-slash");
      Message missing = isPath ? Message.of("setup.no-such-file") : Message.of("setup.not-on-path");
      throw JudgeException.of(
          "setup.cannot-run", Excerpt.of(first), new File(first).exists() ? here : missing);
    }
    this.command = new ArrayList<>(command);
    // Windows itself would look in other folders first, and only for an .exe.
    this.command.set(0, Platform.isWindows() ? found.get(0).toString() : first);
  }

  @Override
  public RunResult run(String input, RunLimits limits) {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command)).directory(new File("."));
    builder.environment().keySet().removeIf(FORCES_COLOR);
    List<String> variables = setStack(builder, limits.stackMb());
    RunResult run = runner.run(builder, input, limits);
    String errors = run.errors();
    for (String variable : variables) {
      // A runtime may say that it has read the variable.
      errors = errors.replaceAll("(?m)^.* " + variable + ": .*\\R", "");
    }
    if (!run.succeeded() && run.output().isEmpty()) {
      throwIfProgramNotFound(errors);
    }
    return run.withStreams(run.output(), errors);
  }

  /**
   * Passes flags to the runtimes that size their own stacks, and returns the variables that it set.
   * A flag of the user's comes later, and wins.
   */
  private List<String> setStack(ProcessBuilder builder, long stackMb) {
    List<String> variables = new ArrayList<>();
    String tool = new File(command.get(0)).getName().replaceFirst("(?i)\\.(exe|cmd)$", "");
    for (Language language : Language.all()) {
      String variable = language.setting("stack-variable");
      if (!variable.isEmpty()) {
        String flags =
            String.join(" ", language.expand("stack-flags", Language.stackValues(stackMb)));
        builder.environment().merge(variable, flags, (users, ours) -> ours + " " + users);
        variables.add(variable);
      } else if (language.toolNames().contains(tool)) {
        long grantedMb = Math.min(stackMb, runner.platform().maxStackMb());
        builder
            .command()
            .addAll(1, language.expand("stack-flags", Language.stackValues(grantedMb)));
      }
    }
    return variables;
  }

  private static void throwIfProgramNotFound(String errors) {
    Stream<String> patterns =
        Language.all().stream().map(each -> each.setting("program-not-found"));
    Optional<MatchResult> error =
        Stream.concat(Stream.of(SHELL_PROGRAM_NOT_FOUND), patterns)
            .flatMap(pattern -> ErrorLocator.find(pattern, errors))
            .findFirst();
    if (error.isPresent()) {
      throw JudgeException.of("setup.never-reached", Excerpt.printable(error.get().group(), 400));
    }
  }

  @Override
  public List<Language> languages() {
    return Language.all();
  }

  @Override
  public Optional<Message> obviousCause(RunResult failure) {
    return FileIoDetector.missing(failure);
  }

  /** Without the source, there is only the exception. */
  @Override
  public List<Message> errorHints(RunResult failure, List<String> inputs) {
    return Language.all().stream()
        .flatMap(each -> new ErrorLocator(each, Map.of()).exception(failure).stream())
        .limit(1)
        .toList();
  }
}
