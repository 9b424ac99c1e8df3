package gridsolver.lambda.jobs;

import gridsolver.api.CaseCounts;
import gridsolver.api.JsonLinesSolver.Progress;

/**
 * A range of whole lines that one child execution solves, and how far that has got.
 *
 * @param start its first byte in the input
 * @param end the byte after its last
 * @param line the number of its first line
 * @param next the line to go on from, {@link Progress#FINISHED}, or {@link #CANCELLED}
 * @param pieces the number of objects that hold its results so far
 */
public record InputPart(long start, long end, long line, long next, CaseCounts tally, int pieces) {
  /** The input has changed, or the execution has given up. */
  static final long CANCELLED = -1;

  static InputPart of(long start, long end, long line) {
    return new InputPart(start, end, line, line, CaseCounts.NONE, 0);
  }

  InputPart after(Progress partial) {
    return new InputPart(
        start, end, line, partial.nextLine(), tally.plus(partial.counts()), pieces + 1);
  }

  InputPart cancelled() {
    return new InputPart(start, end, line, CANCELLED, tally, pieces);
  }
}
