package gridsolver.judge.run;

import java.util.function.Supplier;

/** A case of the catalogue, before it is generated. */
public record LazyTestCase<G>(Phase phase, Supplier<TestCase<G>> generator) {
  /**
   * When a case runs. LEAST, LARGEST and the two KIND values cover 20 cases in all: the smallest
   * case for each kind of mistake. TELLING cases are stored ones that catch many mistakes.
   */
  public enum Phase {
    LEAST,
    SMALL_KIND,
    TELLING,
    SMALL,
    LARGE_KIND,
    LARGEST,
    LARGE
  }
}
