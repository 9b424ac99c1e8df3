package gridsolver.generate;

import java.util.List;

/**
 * Random numbers that depend on nothing but a seed's text: SplitMix64, started from the 64-bit
 * FNV-1a hash of the seed's UTF-16 code units. It is spelled out here so that no JDK can change it.
 * Not safe to share between threads.
 */
public final class SeededRandom {
  private long state = 0xcbf29ce484222325L;

  public SeededRandom(String seed) {
    for (int index = 0; index < seed.length(); index++) {
      state = (state ^ seed.charAt(index)) * 0x100000001b3L;
    }
  }

  public long nextLong() {
    state += 0x9e3779b97f4a7c15L;
    long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }

  /** A number from 0 to {@code bound - 1}, scaled from the top 32 bits of one draw. */
  public int nextInt(int bound) {
    if (bound < 1) {
      throw new IllegalArgumentException("bound is " + bound + ", but must be at least 1");
    }
    return (int) (((nextLong() >>> 32) * bound) >>> 32);
  }

  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  /** A number from {@code low} to {@code high}, both included. */
  public int between(int low, int high) {
    return low + nextInt(high - low + 1);
  }

  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  /** {@code count} different numbers below {@code bound}, in rising order. */
  int[] sample(int count, int bound) {
    int[] chosen = new int[count];
    for (int candidate = 0, taken = 0; taken < count; candidate++) {
      if (nextInt(bound - candidate) < count - taken) {
        chosen[taken++] = candidate;
      }
    }
    return chosen;
  }
}
