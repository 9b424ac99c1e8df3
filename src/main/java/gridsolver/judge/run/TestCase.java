package gridsolver.judge.run;

import gridsolver.judge.message.Message;

/** A grid to test with, a short name that is valid as a file name, and a line on its purpose. */
public record TestCase<G>(String name, String purpose, TestGroup group, G grid) {
  /** A case that the user gave in place of the suite. */
  public static <G> TestCase<G> given(String name, G grid) {
    return new TestCase<>(name, "Given by the user.", UserGroup.GIVEN, grid);
  }

  private enum UserGroup implements TestGroup {
    GIVEN;

    @Override
    public Message title() {
      return Message.of("group.given");
    }

    @Override
    public int points() {
      return 100;
    }
  }
}
