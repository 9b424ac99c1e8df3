package gridsolver.judge.run;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A place in the catalogue. Its case is made once, by the first thread that asks for it. */
public final class LazyTestCase<G> {
  /**
   * When a case runs. The least case, the largest and the kinds are 20 in all: one case for each
   * sort of mistake, as small as can be.
   */
  public enum Turn {
    LEAST,
    SMALL_KIND,
    TELLING,
    SMALL,
    LARGE_KIND,
    LARGEST,
    LARGE
  }

  final Turn turn;
  private final Supplier<TestCase<G>> maker;
  private @Nullable TestCase<G> made;

  public LazyTestCase(Turn turn, Supplier<TestCase<G>> maker) {
    this.turn = turn;
    this.maker = maker;
  }

  synchronized TestCase<G> get() {
    if (made == null) {
      made = maker.get();
    }
    return made;
  }
}
