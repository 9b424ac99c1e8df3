package gridsolver.judge.run;

import java.util.List;
import java.util.function.Supplier;

/** How a puzzle's grids get smaller. The grids need not be legal. */
public interface Steps<G> {
  /**
   * The grids one step smaller, the boldest step first. Each is strictly smaller in some fixed
   * order, so that shrinking ends.
   */
  List<Supplier<G>> smaller(G grid);

  /**
   * Smaller grids that owe nothing to this one, which can hold its failure so tightly that no step
   * keeps it.
   */
  List<Supplier<G>> standIns(G grid);
}
