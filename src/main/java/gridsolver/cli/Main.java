package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.api.Excerpt;
import gridsolver.api.InvalidUtf8;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of the runnable jar. A command reaches its streams through {@link #console}. */
@Command(
    name = "gridsolver",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    footer = {
      "%nExit codes:",
      "  0  done",
      "  1  check found a failure",
      "  2  bad input or usage",
      "  3  out of time, an error of the machine, or a bug in Gridsolver"
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ActionCommand.Solve.class,
          ActionCommand.Play.class,
          ActionCommand.Generate.class,
          StatementCommand.class,
          CheckCommand.class,
          GradeCommand.class,
          DoctorCommand.class,
          PackCommand.class,
          InvokeCommand.class,
          ServeCommand.class);

  final Console console;
  private final List<String> arguments;

  private Main(Console console, List<String> arguments) {
    this.console = console;
    this.arguments = arguments;
  }

  public static void main(String[] arguments) {
    // Keep picocli from looking for Groovy, and from loading converters that no flag uses.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.exit(run(Console.ofProcess(), arguments));
  }

  static int run(Console console, String... arguments) {
    Main main = new Main(console, List.of(arguments));
    try {
      try {
        return main.execute(arguments);
      } finally {
        console.out().flush();
      }
    } catch (Exception | OutOfMemoryError failure) {
      return main.report(failure);
    }
  }

  private int execute(String[] arguments) throws Exception {
    for (String argument : arguments) {
      if (InvalidUtf8.isIn(argument)) {
        throw ApiException.invalid(
            "Java could not decode the argument "
                + Excerpt.of(argument)
                + " in this locale. Give it in UTF-8, under a locale such as LC_ALL=C.UTF-8.");
      }
    }
    CommandLine commands =
        commands()
            .setOut(new PrintWriter(console.out(), true, UTF_8))
            .setErr(new PrintWriter(console.err(), true, UTF_8))
            // A seed or a program's argument may start with @, and is then no file to read.
            .setExpandAtFiles(false);
    try {
      CommandLine.ParseResult parsed = commands.parseArgs(arguments);
      LanguageOption.validate(parsed.hasSubcommand() ? parsed.subcommand() : parsed);
      return new RunLast().execute(parsed);
    } catch (ParameterException error) {
      if (messages() != Messages.ENGLISH) {
        throw translate(error);
      }
      return commands.getParameterExceptionHandler().handleParseException(error, arguments);
    }
  }

  /** picocli is slow to build a command, so this builds only the one that the arguments name. */
  private CommandLine commands() {
    CommandLine root = new CommandLine(this);
    String version = Main.class.getPackage().getImplementationVersion();
    root.getCommandSpec()
        .version("gridsolver " + Objects.requireNonNullElse(version, "(not packaged)"))
        .usageMessage()
        .description(
            "Exact solvers for grid puzzles, and a judge for programs that solve them.",
            "PUZZLE is a name, or the number of a Baekjoon problem: " + Puzzles.names() + ".");
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> arguments.indexOf(command.getAnnotation(Command.class).name()) == 0)
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(root::addSubcommand);
    return root;
  }

  /** The language of this run. */
  Messages messages() {
    return LanguageOption.of(arguments, console.showsResults().getAsBoolean());
  }

  /** Prints a message on standard error. */
  void printNote(Message note) {
    console.err().println(messages().format(note));
  }

  private int report(Throwable failure) {
    if (failure instanceof ExecutionException || failure instanceof UncheckedIOException) {
      return report(Objects.requireNonNull(failure.getCause()));
    }
    if (failure instanceof ApiException error) {
      return console.report("-", error);
    }
    if (failure instanceof JudgeException error) {
      ErrorCode code = error.isMachineError() ? ErrorCode.INTERNAL : ErrorCode.INVALID_INPUT;
      console.err().println(code.label() + ": " + messages().format(error.reason()));
      return ExitCode.of(code);
    }
    PrintStream err = console.err();
    if (failure instanceof OutOfMemoryError) {
      err.println("internal: Java ran out of memory. Give it more, as in java -Xmx2g -jar.");
    } else if (failure instanceof IOException error) {
      String file =
          error instanceof FileSystemException named ? FileErrors.name(named.getFile()) + ": " : "";
      err.println(
          "Could not go on: " + file + Messages.ENGLISH.format(FileErrors.reason(error)) + ".");
    } else if (!(failure instanceof CancellationException)) { // Ctrl-C needs no message.
      err.println("internal: This is a bug in Gridsolver. Please report it with these lines.");
      failure.printStackTrace(err);
    }
    return ExitCode.UNFINISHED;
  }

  /** picocli's own error messages are in English only. */
  private static JudgeException translate(ParameterException error) {
    String command = error.getCommandLine().getCommandName();
    if (error instanceof UnmatchedArgumentException unmatched) {
      List<String> words = unmatched.getUnmatched().stream().map(Excerpt::of).toList();
      return JudgeException.of("usage.unknown-words", command, words);
    }
    if (error instanceof MissingParameterException missing) {
      List<String> labels = missing.getMissing().stream().map(Main::label).toList();
      return JudgeException.of("usage.missing-value", command, labels);
    }
    ArgSpec argument =
        error instanceof OverwrittenOptionException twice
            ? twice.getOverwritten()
            : error.getArgSpec();
    return argument == null
        ? JudgeException.of(
            "usage.bad-value", Excerpt.printable(String.valueOf(error.getMessage()), 200))
        : JudgeException.of("usage.unusable-value", command, label(argument));
  }

  private static String label(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }
}
