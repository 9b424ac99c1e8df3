package gridsolver.judge.run;

import gridsolver.judge.message.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What checking needs to know about one of the judge's problems, whose grids are {@code G}. */
public interface Subject<G> {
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
  Optional<Message> objection(G grid);

  /** The seed's cases, in a pack's order. Each of the problem's groups has some. */
  List<LazyTestCase<G>> catalogue(String seed);
}
