package gridsolver.cli;

import gridsolver.api.Action;
import gridsolver.api.ApiException;
import gridsolver.api.ApiService;
import gridsolver.api.CaseCounts;
import gridsolver.api.CaseGenerator;
import gridsolver.api.Format;
import gridsolver.api.JsonLinesSolver;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.Reply;
import gridsolver.api.ReplyLimit;
import gridsolver.api.Request;
import gridsolver.api.RequestLimits;
import gridsolver.api.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands solve, play and generate. */
abstract class ActionCommand extends PuzzleCommand {
  // Only each case's own time limit holds on the command line.
  private static final Duration NO_DEADLINE = Duration.ofDays(365);

  private static final String FILE_HELP = "The input (default and -: standard input).";

  @Command(
      name = "solve",
      description = "Solve grids given in the judge's text, JSON or JSON Lines.",
      footer = {"%nExample:", "  printf '2\\n2 2\\n0 4\\n' | gridsolver solve 2048 --explain"})
  static final class Solve extends ActionCommand {
    @Parameters(index = "1..*", paramLabel = "FILE", defaultValue = "-", description = FILE_HELP)
    List<String> files;

    @CommandLine.Option(names = "--lines", description = "Read JSON Lines, whatever the name.")
    boolean lines;

    Solve() {
      super(Action.SOLVE);
    }

    @Override
    public Integer call() {
      return runOn(entry().puzzle(), files, lines);
    }
  }

  @Command(
      name = "play",
      description = "Play moves on a board, and print the board that they leave.",
      footer = {"%nExample:", "  printf '2\\n2 2\\n0 4\\n' | gridsolver play 2048 --moves RD"})
  static final class Play extends ActionCommand {
    @Parameters(index = "1", paramLabel = "FILE", defaultValue = "-", description = FILE_HELP)
    String file;

    Play() {
      super(Action.PLAY);
    }

    @Override
    public Integer call() {
      return runOn(entry().puzzle(), List.of(file), false);
    }
  }

  @Command(
      name = "generate",
      description =
          "Print a seeded case in the judge's format; with --format json, its solution too.",
      footer = {
        "%nExample:",
        "  gridsolver generate safe-zones --family maze --size 8 --seed monday"
      })
  static final class Generate extends ActionCommand {
    @CommandLine.Option(
        names = "--count",
        paramLabel = "N",
        description = "Write N cases as JSON Lines, which solve reads.")
    @Nullable Integer count;

    Generate() {
      super(Action.GENERATE);
    }

    @Override
    public Integer call() throws IOException {
      Options options = options();
      if (count == null) {
        answer(entry().puzzle(), Request.of(Action.GENERATE, options, null, null));
        return ExitCode.DONE;
      }
      if (count < 1) {
        throw ApiException.invalid("--count is " + count + ", but it must be 1 or more.");
      }
      String seed = CaseGenerator.seed(options);
      if (!options.has(Option.SEED)) {
        main.console.err().println("seed: " + seed);
      }
      try (FlushingLineStream lines = new FlushingLineStream(main.console)) {
        CaseGenerator.writeLines(entry().puzzle(), seed, count, options, lines);
      }
      return ExitCode.DONE;
    }
  }

  private final Action action;

  private ActionCommand(Action action) {
    this.action = action;
  }

  @Override
  final List<Option<?>> optionsOf(Puzzles.Entry<?> entry) {
    return entry.puzzle().options(action);
  }

  final Options options() {
    // A problem's number sets the moves to search, which mean nothing to play.
    return withFlags(action == Action.PLAY ? Options.NONE : entry().impliedOptions(puzzle));
  }

  /** Returns the highest of the files' exit codes. One bad file does not stop the next. */
  final <G> int runOn(Puzzle<G> puzzle, List<String> files, boolean areLines) {
    Console console = main.console;
    Options options = options();
    puzzle.check(action, options);
    checkOneDocument(options, files);
    int exitCode = ExitCode.DONE;
    for (String file : files) {
      try (InputStream bytes = console.open(file)) {
        if (action == Action.SOLVE && (areLines || JsonLinesSolver.isJsonLinesName(file))) {
          solveLines(puzzle, options, bytes);
        } else {
          Request<G> request = puzzle.requests().fromBody(TextFiles.read(bytes), action, options);
          checkOneDocument(request.options(), files);
          answer(puzzle, request);
        }
      } catch (ApiException error) {
        exitCode = Math.max(exitCode, console.report(file, error));
      } catch (IOException | InvalidPathException error) {
        exitCode = Math.max(exitCode, console.reportUnreadable(file, error));
      }
      console.out().flush();
    }
    return exitCode;
  }

  private static void checkOneDocument(Options options, List<String> files) {
    if (options.get(Option.FORMAT) == Format.SVG && files.size() > 1) {
      throw ApiException.invalid(
          "An SVG is one document, but " + files.size() + " files were given. Draw one at a time.");
    }
  }

  private void solveLines(Puzzle<?> puzzle, Options options, InputStream bytes) throws IOException {
    CaseCounts counts;
    try (FlushingLineStream results = new FlushingLineStream(main.console)) {
      var solver = new JsonLinesSolver<>(puzzle, options, limits(), Long.MAX_VALUE, results);
      counts = solver.solveAll(TextFiles.reader(bytes));
    }
    printErrorCount(counts);
  }

  final <G> void answer(Puzzle<G> puzzle, Request<G> request) throws IOException {
    Console console = main.console;
    Reply reply = ApiService.answer(puzzle, request, Format.TEXT, limits());
    if (reply.randomSeed() != null) {
      console.err().println("seed: " + reply.randomSeed());
    }
    reply.body().writeTo(console.out());
    if (reply.format() == Format.JSON) {
      console.out().write('\n');
    }
    printErrorCount(reply.counts());
  }

  /** A batch's errors are results too, as over HTTP, so they are pointed out but do not fail it. */
  private void printErrorCount(CaseCounts counts) {
    if (counts.failed() > 0) {
      long total = counts.solved() + counts.failed();
      String note = counts.failed() + " of " + total + " cases have an error in their result.";
      main.console.err().println(note);
    }
  }

  private static RequestLimits limits() {
    return RequestLimits.of(NO_DEADLINE, ReplyLimit.FILE)
        .withThreads(Runtime.getRuntime().availableProcessors());
  }
}
