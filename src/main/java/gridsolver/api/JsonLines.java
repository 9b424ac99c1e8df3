package gridsolver.api;

import gridsolver.api.problem.Problem;
import gridsolver.api.read.Undecoded;
import gridsolver.api.reply.Tally;
import gridsolver.api.request.Options;
import gridsolver.api.request.Request;
import java.io.BufferedReader;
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

  private static final String NOT_REACHED =
      "Time ran out before this line was reached. Split the file into smaller ones.";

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
    CaseResult.checkOptions(puzzle, outer);
    Pass pass =
        new Pass(
            new BufferedReader(new ClippingReader(file, maxLineLength + 1)),
            outer,
            limits,
            results);
    new InOrder<>(pass).run(threads);
    if (pass.written == 0) {
      throw Problem.invalid(
          "The file holds no cases. Put one JSON object with grid or text on each line.");
    }
    return pass.tally;
  }

  private record Numbered<T>(long number, T content) {}

  /** One pass through a file. */
  private final class Pass implements InOrder.Work<Numbered<String>, Numbered<CaseResult>> {
    private final BufferedReader lines;
    private final Options outer;
    private final Limits limits;
    private final OutputStream results;
    private Tally tally = Tally.NONE;
    private long number;
    private long written;

    Pass(BufferedReader lines, Options outer, Limits limits, OutputStream results) {
      this.lines = lines;
      this.outer = outer;
      this.limits = limits;
      this.results = results;
    }

    @Override
    public @Nullable Numbered<String> next() throws IOException {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (++number == 1) {
          Undecoded.refuseGzip(line);
        }
        if (!line.isBlank() || line.length() > maxLineLength) {
          return new Numbered<>(number, line);
        }
      }
      return null;
    }

    @Override
    public Numbered<CaseResult> run(Numbered<String> line) {
      return new Numbered<>(line.number(), solveLine(line.content(), line.number(), outer, limits));
    }

    @Override
    public long size(Numbered<CaseResult> result) {
      return result.content().json().size();
    }

    @Override
    public boolean accept(Numbered<CaseResult> solved) throws IOException {
      boolean isFull = written > maxResultBytes;
      CaseResult result = isFull ? leftOut(solved.number()) : solved.content();
      results.write(result.json().toLine());
      written += result.json().size() + 1;
      tally = tally.plus(result.tally());
      return !isFull;
    }
  }

  private CaseResult solveLine(String line, long number, Options outer, Limits limits) {
    if (line.length() > maxLineLength) {
      return tooLarge(
          number,
          "The line has more than " + maxLineLength + " characters. Put one case on each line.");
    }
    Request<G> request = puzzle.requests().fromLine(line, number).withDefaults(outer);
    try {
      request.throwIfFaulty();
      return limits.remaining().isZero()
          ? CaseResult.failed(request.id(), Problem.outOfTime(NOT_REACHED), number)
          : CaseResult.solve(puzzle, request, limits);
    } catch (Problem problem) {
      return CaseResult.failed(request.id(), problem, number);
    }
  }

  private CaseResult leftOut(long number) {
    return tooLarge(
        number,
        "The results passed "
            + maxResultBytes
            + " bytes, so this line and all after it were left out."
            + " Split the file into smaller ones.");
  }

  private static CaseResult tooLarge(long number, String detail) {
    return CaseResult.failed(null, Problem.tooLarge(detail), number);
  }
}
