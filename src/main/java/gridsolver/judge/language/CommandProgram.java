package gridsolver.judge.language;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunRequest;
import gridsolver.judge.process.RunResult;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A program that is ready to run. It runs in the user's folder, and no shell reads its words. A
 * script may start any runtime, so its failures are read as those of every language.
 */
final class CommandProgram implements Program {
  /** How the shells say that they found no program to run. */
  private static final String SHELL_COMPLAINT =
      """
      \\A\\S*sh: (0: .*open .*|[^:\\n]+: No such file or directory)\
      |\\A\\S*(time|env|usage): .*(cannot run|not found|No such file).*\
      """;

  private final ProcessRunner runner;
  private final List<String> command;

  /** Refuses a command whose first word is no program. */
  CommandProgram(ProcessRunner runner, List<String> command) {
    this.runner = runner;
    String first = command.get(0);
    List<Path> found = runner.platform().locate(first);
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
    List<String> words = new ArrayList<>(command);
    Map<String, String> variables = new HashMap<>();
    String name = new File(command.get(0)).getName().replaceFirst("(?i)\\.(exe|cmd)$", "");
    // Some runtimes size their stacks themselves. A flag of the user's comes later, and wins.
    for (Language language : Languages.ALL) {
      String variable = language.recipe().stackVariable();
      if (!variable.isEmpty()) {
        List<String> flags =
            new CommandTemplate(language.recipe(), limits.stackMb()).fill("{stack}");
        variables.put(
            variable, String.join(" ", flags) + " " + System.getenv().getOrDefault(variable, ""));
      } else if (language.toolchain().names().contains(name)) {
        long stackMb = Math.min(limits.stackMb(), runner.platform().mostStackMb());
        words.addAll(1, new CommandTemplate(language.recipe(), stackMb).fill("{stack}"));
      }
    }
    RunResult run =
        runner.run(
            new RunRequest(words, ProgramEnvironment.OF_A_COMMAND, variables, Path.of(".")),
            input,
            limits);
    String errors = run.errors();
    for (String variable : variables.keySet()) {
      // A runtime may say that it has read the variable.
      errors = errors.replaceAll("(?m)^.* " + variable + ": .*\\R", "");
    }
    if (!run.endedWell() && run.output().isEmpty()) {
      refuseIfNeverReached(errors);
    }
    return run.withStreams(run.output(), errors);
  }

  private static void refuseIfNeverReached(String errors) {
    Stream.concat(Stream.of(SHELL_COMPLAINT), complaints().map(ErrorPatterns::neverReached))
        .flatMap(pattern -> ErrorPatterns.find(pattern, errors))
        .findFirst()
        .ifPresent(
            complaint -> {
              throw JudgeException.of(
                  "setup.never-reached", Excerpt.printable(complaint.group(), 400));
            });
  }

  private static Stream<ErrorPatterns> complaints() {
    return Languages.ALL.stream().map(Language::complaints);
  }

  @Override
  public boolean filledHeap(RunResult failure) {
    return complaints().anyMatch(each -> each.filledHeap(failure));
  }

  @Override
  public boolean overflowedStack(RunResult failure) {
    return complaints().anyMatch(each -> each.overflowed(failure));
  }

  @Override
  public Optional<Message> plainCause(RunResult failure) {
    return FileIoDetector.missing(failure);
  }

  /** Without the source, there is only the exception. */
  @Override
  public List<Message> blame(RunResult failure, List<String> inputs) {
    return complaints()
        .flatMap(each -> new ErrorLocator(each, Map.of()).exception(failure).stream())
        .limit(1)
        .toList();
  }
}
