package gridsolver.judge.run;

import gridsolver.judge.message.Message;

/** The cases of a group need the same of a program. It gives its points only if all pass. */
public interface TestGroup {
  String name();

  Message title();

  /** A problem's groups add up to 100. */
  int points();
}
