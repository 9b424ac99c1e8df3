package gridsolver.check;

import java.util.AbstractList;
import java.util.List;

/**
 * The cases of a seed: small and tricky ones, then the judge's largest. Each is made when it is
 * asked for, so a program that fails early waits for none of the rest.
 */
public final class Suite<G> extends AbstractList<Case<G>> {
  private static final int CASES_PER_LARGE_ONE = 10;

  private final Subject<G> subject;
  private final String seed;
  private final int small;
  private final int large;

  Suite(Subject<G> subject, String seed, int small, int large) {
    this.subject = subject;
    this.seed = seed;
    this.small = small;
    this.large = large;
  }

  /** A suite of {@code size} cases, few of them large, since those cost a slow program seconds. */
  public static <G> Suite<G> of(Subject<G> subject, String seed, int size) {
    int large = size == 1 ? 0 : Math.max(1, size / CASES_PER_LARGE_ONE);
    return new Suite<>(subject, seed, size - large, large);
  }

  /** The 80 cases of a pack, small ones first. They are the same in every release. */
  public static <G> List<Case<G>> ofPack(Subject<G> subject, String seed) {
    return new Suite<>(subject, seed, 72, 8);
  }

  @Override
  public Case<G> get(int index) {
    return index < small ? subject.smallCase(seed, index) : subject.largeCase(seed, index - small);
  }

  @Override
  public int size() {
    return small + large;
  }
}
