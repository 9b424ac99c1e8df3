package gridsolver.judge.run;

import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A program with one change, and whether it fails a case.
 *
 * @param family the mistake, which its members make in other directions, depths or orders
 * @param isCostly whether trying it takes a whole search
 * @param nearness from 0 to 1, how close a case comes to catching it, which guides a search
 */
public record Mutant<C>(
    String family,
    String variant,
    boolean isCostly,
    Predicate<C> fails,
    ToDoubleFunction<C> nearness) {
  @Override
  public String toString() {
    return family + " [" + variant + "]";
  }
}
