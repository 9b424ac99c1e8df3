package gridsolver.api;

/**
 * How a request's cases ended.
 *
 * @param solved cases that have an answer, proven or not
 * @param unproven those among them whose time ran out first
 * @param failed cases that have a problem instead
 */
public record CaseCounts(long solved, long unproven, long failed) {
  public static final CaseCounts NONE = new CaseCounts(0, 0, 0);
  public static final CaseCounts ONE_FAILED = new CaseCounts(0, 0, 1);

  public static CaseCounts oneSolved(boolean proven) {
    return new CaseCounts(1, proven ? 0 : 1, 0);
  }

  public CaseCounts plus(CaseCounts other) {
    return new CaseCounts(solved + other.solved, unproven + other.unproven, failed + other.failed);
  }
}
