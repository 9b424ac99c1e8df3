package gridsolver.check;

import java.util.List;
import java.util.function.Predicate;

/** What a puzzle offers for explaining a failure. */
public interface Clues<G> {
  /**
   * A case changed in a way that a right program is indifferent to.
   *
   * @param change follows "this case", as in "mirrored left to right"
   * @param meaning follows "so": what it shows if the program is right on this one
   */
  record Variant<G>(G grid, String change, String meaning) {}

  /**
   * Something that some cases have, and that a failure may depend on.
   *
   * @param description follows "cases that"
   * @param advice a sentence on where to look
   */
  record Trait<G>(String description, String advice, Predicate<G> holds) {}

  /** The mistakes that are known by the exact answers that they lead to. */
  List<WrongSolver<G>> wrongSolvers();

  /** The mistakes that are known by where the program fails, and that the evidence bears out. */
  List<Mistake> symptoms(Lab<G> lab, Trial<G> failure);

  /** What this failure shows by itself or in a probe or two, a sentence each. */
  List<String> observations(Lab<G> lab, Trial<G> failure);

  /** The most telling first. They need not be legal. */
  List<Variant<G>> variants(G grid);

  List<Trait<G>> traits();
}
