package gridsolver.judge.run;

/** A grid to test with, a short name fit for a file, and a line on what it is for. */
public record TestCase<G>(String name, String purpose, TestGroup group, G grid) {
  /** A case of the user's own. */
  public static <G> TestCase<G> given(String name, G grid) {
    return new TestCase<>(name, "Given by the user.", GivenGroup.GIVEN, grid);
  }
}
