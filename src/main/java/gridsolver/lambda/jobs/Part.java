package gridsolver.lambda.jobs;

import gridsolver.api.JsonLines.Progress;
import gridsolver.api.reply.Tally;

/**
 * A run of whole lines that one child execution solves, and how far that has got.
 *
 * @param start its first byte in the input
 * @param end the byte after its last
 * @param line the number of its first line
 * @param next the line to go on from, {@link Progress#FINISHED}, or {@link #DROPPED}
 * @param pieces the number of objects that hold its results so far
 */
public record Part(long start, long end, long line, long next, Tally tally, int pieces) {
  /** The input has changed, or the execution has given up. */
  static final long DROPPED = -1;

  static Part of(long start, long end, long line) {
    return new Part(start, end, line, line, Tally.NONE, 0);
  }

  Part after(Progress piece) {
    return new Part(start, end, line, piece.nextLine(), tally.plus(piece.tally()), pieces + 1);
  }

  Part dropped() {
    return new Part(start, end, line, DROPPED, tally, pieces);
  }
}
