package gridsolver.check;

/** A grid to test with, a short name fit for a file, and a phrase on what it is for. */
public record Case<G>(String name, String purpose, G grid) {
  /** The name of a case that is aimed at one known mistake. */
  public static final String TRICKY = "tricky";
}
