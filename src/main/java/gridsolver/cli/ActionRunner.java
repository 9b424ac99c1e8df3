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

/** Runs an action on files and prints the replies. One bad file does not stop the next. */
record ActionRunner<G>(Console console, Puzzle<G> puzzle, Action action, Options options) {
  // Only each case's own time limit holds on the command line.
  private static final Duration NO_DEADLINE = Duration.ofDays(365);

  /**
   * Returns the highest of the files' exit codes.
   *
   * @param areLines whether the files hold JSON Lines, whatever their names
   */
  int runOn(List<String> files, boolean areLines) {
    puzzle.check(action, options);
    checkOneDocument(options, files);
    int exitCode = ExitCode.DONE;
    for (String file : files) {
      try (InputStream bytes = console.open(file)) {
        if (action == Action.SOLVE && (areLines || JsonLinesSolver.isJsonLinesName(file))) {
          solveLines(bytes);
        } else {
          Request<G> request = puzzle.requests().fromBody(TextFiles.read(bytes), action, options);
          checkOneDocument(request.options(), files);
          answer(request);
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

  private void solveLines(InputStream bytes) throws IOException {
    CaseCounts counts;
    try (FlushingLineStream results = new FlushingLineStream(console)) {
      var solver = new JsonLinesSolver<>(puzzle, options, limits(), Long.MAX_VALUE, results);
      counts = solver.solveAll(TextFiles.reader(bytes));
    }
    printErrorCount(counts);
  }

  /** Prints one case; or, given a count, that many as JSON Lines. */
  void generate(@Nullable Integer count) throws IOException {
    if (count == null) {
      answer(Request.of(action, options, null, null));
      return;
    }
    if (count < 1) {
      throw ApiException.invalid("--count is " + count + ", but it must be 1 or more.");
    }
    String seed = CaseGenerator.seed(options);
    if (!options.has(Option.SEED)) {
      console.err().println("seed: " + seed);
    }
    try (FlushingLineStream lines = new FlushingLineStream(console)) {
      CaseGenerator.writeLines(puzzle, seed, count, options, lines);
    }
  }

  private void answer(Request<G> request) throws IOException {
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
      console.err().println(note);
    }
  }

  private static RequestLimits limits() {
    return RequestLimits.of(NO_DEADLINE, ReplyLimit.FILE)
        .withThreads(Runtime.getRuntime().availableProcessors());
  }
}
