package gridsolver.judge.run;

import gridsolver.judge.message.Message;
import java.util.Locale;

/** Cases that test the same ability. A group gives its points only if all its cases pass. */
public interface TestGroup {
  String name();

  /** The group's name in columns and file names. */
  default String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  Message title();

  /** A problem's groups add up to 100. */
  int points();
}
