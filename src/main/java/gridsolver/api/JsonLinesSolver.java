package gridsolver.api;

import gridsolver.api.BoundedLineReader.Line;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One pass through a JSON Lines file: a case on each line in, a result on each line out, in order.
 * It holds one line for each thread.
 */
public final class JsonLinesSolver<G> {
  /** Holds the largest map, with spaces. */
  public static final long MAX_LINE_LENGTH = 64L << 20;

  /** The advice for a file that one invocation cannot finish. */
  public static final String ASK_FOR_WHOLE = "Add \"whole\": true to the call, or split the file.";

  /** Holds the longest line and its map, or the deepest search. */
  private static final long HEAP_PER_THREAD = 512L << 20;

  /**
   * How far a pass got.
   *
   * @param nextLine the number of the first line without a result, or {@link #FINISHED}
   */
  public record Progress(CaseCounts counts, long nextLine) {
    public static final long FINISHED = 0;
  }

  /** A line's result, and whether the deadline came before the line, or during its search. */
  private record Solved(long number, CaseResult result, boolean isLate, boolean isCutShort) {}

  private final Puzzle<G> puzzle;
  private final Options defaults;
  private final RequestLimits limits;
  private final long maxResultBytes;
  private final OutputStream results;
  private CaseCounts counts = CaseCounts.NONE;
  private long written;
  private long nextLine = Progress.FINISHED;

  /**
   * Throws an {@link ApiException} if no line could be solved with these default options.
   *
   * @param maxResultBytes the size of the results past which no further line is solved. The file's
   *     size is a poor bound on that: a result can be a hundred times its line.
   */
  public JsonLinesSolver(
      Puzzle<G> puzzle,
      Options defaults,
      RequestLimits limits,
      long maxResultBytes,
      OutputStream results) {
    checkOptions(puzzle, defaults);
    this.puzzle = puzzle;
    this.defaults = defaults;
    this.limits = limits;
    this.maxResultBytes = maxResultBytes;
    this.results = results;
  }

  public static void checkOptions(Puzzle<?> puzzle, Options defaults) {
    CaseResult.checkOptions(puzzle, defaults);
  }

  /** Whether a file or key of this name holds JSON Lines. */
  public static boolean isJsonLinesName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".jsonl") || lower.endsWith(".ndjson");
  }

  public static ApiException noCases() {
    return ApiException.invalid(
        "The file holds no cases. Put one JSON object with grid or text on each line.");
  }

  /**
   * Writes a result for each line that is not blank. A bad line gets its error, and a line that is
   * reached after the deadline an {@code out-of-time} one.
   */
  public CaseCounts solveAll(Reader file) throws IOException {
    solve(new BoundedLineReader(file, 1, 1, MAX_LINE_LENGTH), solved -> true);
    if (nextLine != Progress.FINISHED) {
      String detail =
          "The results passed "
              + maxResultBytes
              + " bytes, so this line and all after it were left out. "
              + ASK_FOR_WHOLE;
      write(CaseResult.failed(null, ApiException.tooLarge(detail), nextLine));
    }
    if (written == 0) {
      throw noCases();
    }
    return counts;
  }

  /**
   * Writes results until the text, the time or the room for them ends. The results of successive
   * passes, end to end, are those of one pass with no deadline.
   *
   * @param firstLine the number that the text's first line has in its file
   * @param fromLine the number of the first line to solve
   * @param hasWholeRun whether no later pass would have more time. The first line then keeps its
   *     result even if the deadline cut its search short.
   */
  public Progress solveFrom(Reader text, long firstLine, long fromLine, boolean hasWholeRun)
      throws IOException {
    solve(
        new BoundedLineReader(text, firstLine, fromLine, MAX_LINE_LENGTH),
        solved -> !solved.isLate() && (!solved.isCutShort() || (hasWholeRun && written == 0)));
    return new Progress(counts, nextLine);
  }

  /** Writes results, up to the first that does not fit or that {@code isFinal} rejects. */
  private void solve(BoundedLineReader lines, Predicate<Solved> isFinal) throws IOException {
    Predicate<Solved> writer =
        solved -> {
          if (written > maxResultBytes || !isFinal.test(solved)) {
            nextLine = solved.number();
            return false;
          }
          write(solved.result());
          return true;
        };
    long threads = Math.min(limits.threads(), Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD);
    // The first line has every thread, since it may be the only one, or need a whole run.
    Line first = lines.next();
    if (first != null && writer.test(solve(first, limits))) {
      new OrderedExecutor<Line, Solved>(
              () -> next(lines),
              line -> solve(line, limits.withThreads(1)),
              solved -> solved.result().json().size(),
              writer)
          .run((int) threads);
    }
  }

  private static @Nullable Line next(BoundedLineReader lines) {
    try {
      return lines.next();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Solved solve(Line line, RequestLimits limits) {
    Request<G> request = read(line);
    Duration remaining = limits.remaining();
    CaseResult result;
    try {
      request.throwIfInvalid();
      if (remaining.isZero()) {
        throw ApiException.outOfTime("Time ran out before this line was reached. " + ASK_FOR_WHOLE);
      }
      result = CaseResult.solve(puzzle, request, limits, Integer.MAX_VALUE);
    } catch (ApiException problem) {
      result = CaseResult.failed(request.id(), problem, line.number());
    }
    // A search may stop just before its deadline, so the time that it started with counts too.
    boolean isCutShort =
        result.counts().unproven() > 0
            && (remaining.compareTo(request.options().timeLimit()) < 0
                || limits.remaining().isZero());
    return new Solved(line.number(), result, remaining.isZero(), isCutShort);
  }

  private Request<G> read(Line line) {
    String text = line.text();
    if (text == null) {
      String detail =
          "The line has more than " + MAX_LINE_LENGTH + " characters. Put one case on each line.";
      return Request.of(Action.SOLVE, defaults, null, ApiException.tooLarge(detail));
    }
    return puzzle.requests().fromLine(text, line.number()).withDefaults(defaults);
  }

  private void write(CaseResult result) {
    try {
      results.write(result.json().toLine());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    written += result.json().size() + 1;
    counts = counts.plus(result.counts());
  }
}
