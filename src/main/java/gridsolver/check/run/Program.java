package gridsolver.check.run;

import java.util.List;
import java.util.Optional;

/** Something that answers a case in the judge's format. Several runs may go on at once. */
@FunctionalInterface
public interface Program {
  Run run(String input, Allowance allowance);

  /**
   * What the program's own tools say of a failure, a sentence each.
   *
   * @param inputs cases that fail in this way, the most telling first
   */
  default List<String> blame(Run failure, List<String> inputs) {
    return List.of();
  }

  /** A faster way to run the same program, if its language has one. */
  default Optional<String> adviceIfSlow() {
    return Optional.empty();
  }
}
