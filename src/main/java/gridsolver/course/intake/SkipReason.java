package gridsolver.course.intake;

import gridsolver.api.problem.Excerpt;
import gridsolver.message.Phrase;
import gridsolver.message.Refusal;
import java.util.List;

/** Why a submission has no verdict. */
public enum SkipReason implements Phrase {
  EMPTY,
  NO_SOURCE,
  LINK,
  LIBRARY,
  SEVERAL,
  AND_MORE,
  OTHER_ARCHIVE,
  BAD_ZIP,
  OUTSIDE,
  SAME_NAME,
  ZIPS_TOO_DEEP,
  PATH_TOO_LONG,
  TOO_MANY_ENTRIES,
  TOO_LARGE,
  UNREADABLE,
  INTERRUPTED,
  UNFORESEEN;

  private static final int MAX_NAMED = 8;

  public static Refusal unforeseen(Throwable failure) {
    return Refusal.ofMachine(UNFORESEEN, name(failure.toString()));
  }

  static String name(String path) {
    return Excerpt.printable(path, 200);
  }

  static Object some(List<?> names) {
    return names.size() <= MAX_NAMED
        ? names
        : AND_MORE.with(names.subList(0, MAX_NAMED), names.size() - MAX_NAMED);
  }
}
