package gridsolver.judge.report;

import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.message.Message;

/** How a report shows one puzzle. A drawing ends in a newline. */
public interface Figures<G> {
  /** The problem in a few words. */
  Message title();

  /** Why the answer is right. */
  String solution(G grid, Messages sentences);

  /** For a puzzle whose clues give traces. */
  default String trace(Trace trace, Messages sentences) {
    throw new UnsupportedOperationException();
  }
}
