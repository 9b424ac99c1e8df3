package gridsolver.judge;

import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import gridsolver.judge.run.LazyTestCase;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What checking needs to know about one of the judge's problems, whose grids are {@code G}. */
public interface JudgedProblem<G> {
  /** The problem in a few words, such as "2048 with at most 5 moves". */
  String title();

  /** The grid in the judge's format. */
  String text(G grid);

  long answer(G grid);

  int rows(G grid);

  int columns(G grid);

  default int cells(G grid) {
    return rows(grid) * columns(grid);
  }

  /** The longer side. */
  default int side(G grid) {
    return Math.max(rows(grid), columns(grid));
  }

  default String size(G grid) {
    return rows(grid) + " x " + columns(grid);
  }

  /**
   * The wall time for one case where the user sets none. It is loose: only a hang should meet it.
   */
  Duration wallTime();

  /** Why the judge would never send this grid, if so. */
  Optional<Message> illegalReason(G grid);

  /** The seed's cases, in a pack's order. Each of the problem's groups has some. */
  List<LazyTestCase<G>> testCases(String seed);

  /**
   * The grids one step smaller, the boldest step first. Each is strictly smaller in some fixed
   * order, so that shrinking ends.
   */
  List<Supplier<G>> reductions(G grid);

  /**
   * Smaller grids that owe nothing to this one, which can hold its failure so tightly that no step
   * keeps it.
   */
  List<Supplier<G>> freshGrids(G grid);

  /** One of an endless run of varied small grids. */
  G probeGrid(int index);

  /** A cause that leaves nothing else to say. */
  Optional<Diagnosis> plainCause(Prober<G> prober);

  /** The mistakes that are known by the exact answers that they lead to. */
  List<MistakeModel<G>> mistakeModels();

  /** A mistake that is known by where the program fails. */
  default Optional<Mistake> symptom(Prober<G> prober) {
    return Optional.empty();
  }

  /** Adds what the failure is seen to depend on, the surest first. */
  void addHints(Prober<G> prober, List<Message> leads);

  default Diagnosis.Tracing trace(Prober<G> prober) {
    return Diagnosis.Tracing.NONE;
  }

  /** The problem in a few words. */
  Message localizedTitle();

  /** Why the answer is right. */
  String drawSolution(G grid, Messages messages);

  /** For a puzzle whose clues give traces. */
  default String trace(Trace trace, Messages messages) {
    throw new UnsupportedOperationException();
  }
}
