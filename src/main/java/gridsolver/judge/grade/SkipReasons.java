package gridsolver.judge.grade;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import java.util.List;

/** Helpers for the messages that say why a submission was skipped. */
final class SkipReasons {
  private static final int MAX_NAMED = 8;

  private SkipReasons() {}

  static JudgeException unforeseen(Throwable failure) {
    return JudgeException.ofMachine("skipped.unforeseen", name(failure.toString()));
  }

  static String name(String path) {
    return Excerpt.printable(path, 200);
  }

  static Object some(List<?> names) {
    return names.size() <= MAX_NAMED
        ? names
        : Message.of("skipped.and-more", names.subList(0, MAX_NAMED), names.size() - MAX_NAMED);
  }
}
