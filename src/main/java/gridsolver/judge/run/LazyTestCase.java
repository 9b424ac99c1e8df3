package gridsolver.judge.run;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A case of the catalogue. It is generated once, by the first thread that asks for it. */
public final class LazyTestCase<G> {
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

  final Phase phase;
  private final Supplier<TestCase<G>> generator;
  private @Nullable TestCase<G> testCase;

  public LazyTestCase(Phase phase, Supplier<TestCase<G>> generator) {
    this.phase = phase;
    this.generator = generator;
  }

  synchronized TestCase<G> get() {
    if (testCase == null) {
      testCase = generator.get();
    }
    return testCase;
  }
}
