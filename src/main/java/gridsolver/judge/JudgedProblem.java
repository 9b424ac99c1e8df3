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

/** Everything that the judge knows about one problem, whose grids have the type {@code G}. */
public interface JudgedProblem<G> {
  /** The problem in a few words, such as "2048 with at most 5 moves". */
  Message title();

  /** For files and errors that are in English only. */
  default String englishTitle() {
    return Messages.ENGLISH.format(title());
  }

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

  /** The default wall time for one case. Only a program that hangs should reach it. */
  Duration wallTime();

  /** Why the judge would never send this grid, if so. */
  Optional<Message> illegalReason(G grid);

  /** The seed's cases, in a pack's order. Each of the problem's groups has some. */
  List<LazyTestCase<G>> testCases(String seed);

  /**
   * The grids one step smaller, the largest reduction first. Each is strictly smaller in some fixed
   * order, so that shrinking ends.
   */
  List<Supplier<G>> reductions(G grid);

  /**
   * Smaller grids that are not derived from this one, for a failure that no reduction preserves.
   */
  List<Supplier<G>> freshGrids(G grid);

  /** One of an endless sequence of varied small grids. */
  G probeGrid(int index);

  /** A cause so obvious that no further diagnosis is needed. */
  Optional<Diagnosis> plainCause(Prober<G> prober);

  /** The mistakes that can be recognized by the exact answers that they give. */
  List<MistakeModel<G>> mistakeModels();

  /** A mistake that can be recognized by which grids the program fails on. */
  default Optional<Mistake> symptom(Prober<G> prober) {
    return Optional.empty();
  }

  /** Adds hints on what the failure depends on, the most certain first. */
  void addHints(Prober<G> prober, List<Message> hints);

  default Diagnosis.Tracing trace(Prober<G> prober) {
    return Diagnosis.Tracing.NONE;
  }

  /** A drawing that shows why the answer is right. */
  String drawSolution(G grid, Messages messages);

  /** Draws a trace. Only a problem that produces traces implements this. */
  default String trace(Trace trace, Messages messages) {
    throw new UnsupportedOperationException();
  }
}
