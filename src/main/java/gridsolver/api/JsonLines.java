package gridsolver.api;

import gridsolver.api.NumberedLines.Line;
import gridsolver.api.problem.Problem;
import gridsolver.api.reply.Tally;
import gridsolver.api.request.Action;
import gridsolver.api.request.Options;
import gridsolver.api.request.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Solves a JSON Lines file: one case a line in, one result a line out, holding one for each thread.
 *
 * @param maxLineLength the most characters on a line, which is held whole
 * @param maxResultBytes the size of the results past which no further line is solved. The file's
 *     size is a poor bound on that: a result can be a hundred times its line.
 */
public record JsonLines<G>(Puzzle<G> puzzle, long maxLineLength, long maxResultBytes, int threads) {
  /** Holds the largest map, with spaces. */
  private static final long MAX_LINE_LENGTH = 64L << 20;

  /** Holds the longest line and its map, or the deepest search. */
  private static final long HEAP_PER_THREAD = 512L << 20;

  /** The advice for a file that one run cannot finish. */
  public static final String ASK_FOR_WHOLE = "Add \"whole\": true to the call, or split the file.";

  private static final String NOT_REACHED =
      "Time ran out before this line was reached. " + ASK_FOR_WHOLE;

  public JsonLines(Puzzle<G> puzzle, long maxResultBytes) {
    this(puzzle, MAX_LINE_LENGTH, maxResultBytes, 1);
  }

  /** Uses every core that the heap has room for. Not for Lambda, which shows more than it gives. */
  public static <G> JsonLines<G> onAllCores(Puzzle<G> puzzle) {
    Runtime machine = Runtime.getRuntime();
    long threads = Math.min(machine.availableProcessors(), machine.maxMemory() / HEAP_PER_THREAD);
    return new JsonLines<>(puzzle, MAX_LINE_LENGTH, Long.MAX_VALUE, (int) Math.max(1, threads));
  }

  /** Whether a file or key of this name holds JSON Lines. */
  public static boolean isNameOfOne(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".jsonl") || lower.endsWith(".ndjson");
  }

  /**
   * Writes a result for each line that is not blank. A bad line gets its error, and a line that is
   * reached after the deadline an {@code out-of-time} one.
   *
   * @param outer the options for lines that do not give their own; a fault in them is thrown
   */
  public Tally solve(Reader file, Options outer, Limits limits, OutputStream results)
      throws IOException {
    checkOptions(outer);
    Pass pass = new Pass(new NumberedLines(file, 1, maxLineLength), outer, limits, results);
    new InOrder<>(pass).run(threads);
    if (pass.written == 0) {
      throw noCases();
    }
    return pass.tally;
  }

  /** Refuses options that no line could be solved with. */
  public void checkOptions(Options outer) {
    CaseResult.checkOptions(puzzle, outer);
  }

  public static Problem noCases() {
    return Problem.invalid(
        "The file holds no cases. Put one JSON object with grid or text on each line.");
  }

  private record Solved(long number, CaseResult result) {}

  /** One pass through a file. */
  private final class Pass implements InOrder.Work<Line, Solved> {
    private final NumberedLines lines;
    private final Options outer;
    private final Limits limits;
    private final OutputStream results;
    private Tally tally = Tally.NONE;
    private long written;

    Pass(NumberedLines lines, Options outer, Limits limits, OutputStream results) {
      this.lines = lines;
      this.outer = outer;
      this.limits = limits;
      this.results = results;
    }

    @Override
    public @Nullable Line next() throws IOException {
      return lines.next();
    }

    @Override
    public Solved run(Line line) {
      Request<G> request = read(line, outer);
      return new Solved(
          line.number(),
          request.problem() == null && limits.remaining().isZero()
              ? CaseResult.failed(request.id(), Problem.outOfTime(NOT_REACHED), line.number())
              : answer(request, line.number(), limits));
    }

    @Override
    public long size(Solved solved) {
      return solved.result().json().size();
    }

    @Override
    public boolean accept(Solved solved) throws IOException {
      boolean isFull = written > maxResultBytes;
      CaseResult result = isFull ? leftOut(solved.number()) : solved.result();
      results.write(result.json().toLine());
      written += result.json().size() + 1;
      tally = tally.plus(result.tally());
      return !isFull;
    }
  }

  Request<G> read(Line line, Options outer) {
    String text = line.text();
    if (text == null) {
      String detail =
          "The line has more than " + maxLineLength + " characters. Put one case on each line.";
      return Request.of(Action.SOLVE, outer, null, Problem.tooLarge(detail));
    }
    return puzzle.requests().fromLine(text, line.number()).withDefaults(outer);
  }

  CaseResult answer(Request<G> request, long number, Limits limits) {
    try {
      return CaseResult.solve(puzzle, request, limits, Integer.MAX_VALUE);
    } catch (Problem problem) {
      return CaseResult.failed(request.id(), problem, number);
    }
  }

  private CaseResult leftOut(long number) {
    String detail =
        "The results passed "
            + maxResultBytes
            + " bytes, so this line and all after it were left out. "
            + ASK_FOR_WHOLE;
    return CaseResult.failed(null, Problem.tooLarge(detail), number);
  }
}
