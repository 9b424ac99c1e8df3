package gridsolver.judge.diagnose;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the grids that a program printed prove about its bug.
 *
 * @param path the letters of the legal moves that lead from the input to {@code before}
 * @param move its letter, if it is certain
 * @param expected what the move gives
 * @param printed the grids that the program should not have reached from {@code before}
 * @param rotated whether the program prints its grids rotated or mirrored
 * @param mayNotRestore whether a grid that is not restored between moves could be the cause
 */
public record Trace(
    Kind kind,
    String path,
    Cells before,
    @Nullable String move,
    @Nullable Cells expected,
    List<Cells> printed,
    boolean rotated,
    boolean mayNotRestore) {
  /** The claims that a trace can make. */
  public enum Kind {
    /** One move of the program gives a grid that no legal move gives. */
    WRONG_MOVE,
    /** The result of a legal move is not among the grids printed one move later. */
    MISSING_MOVE,
    /** A grid takes one move more than is allowed. */
    EXTRA_MOVE,
    /** A grid that holds the answer was printed. */
    NOT_KEPT
  }

  /** The grid that the move gave. For a missing move, it is not known which one that is. */
  public @Nullable Cells got() {
    return kind == Kind.MISSING_MOVE || printed.isEmpty() ? null : printed.get(0);
  }
}
