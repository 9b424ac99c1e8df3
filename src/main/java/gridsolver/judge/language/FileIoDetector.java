package gridsolver.judge.language;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Notices a program that uses files, such as input.txt, in place of its standard streams. */
final class FileIoDetector {
  private static final Pattern MISSING =
      Pattern.compile("No such file|ENOENT|FileNotFound|NoSuchFile|kind: NotFound");

  /** The words before the name, the name, and the mode if it is for writing. */
  private static final Pattern OPENING =
      Pattern.compile(
          """
          (\\w*(?:open|File|Writer|PrintStream|read_to_string|File::create)\\w*|\\w?fstream\\s+\\w+)\\s*\\(\\s*\
          r?["']([^"'\\n]+\\.(?:txt|in|out))["'](\\s*,\\s*["'][wa])?\
          """);

  private static final Pattern WRITER =
      Pattern.compile("(?i)write|append|output|print|create|ofstream");

  /** Code that opens a file only on the learner's own machine. */
  private static final Pattern GUARD =
      Pattern.compile("ONLINE_JUDGE|#\\s*if|platform|exists|\\btry\\b|argv|if\\s*\\(.*open");

  private FileIoDetector() {}

  /** A log file, or a file that the program can do without, is not the cause. */
  static Optional<Message> find(String code, RunResult failure) {
    if (failure.ending() == Ending.TOO_MUCH_IN_FILES) {
      return Optional.of(Message.of("language.wrote-files"));
    }
    boolean isMissing = MISSING.matcher(failure.errors()).find();
    boolean isCertain = !GUARD.matcher(code).find();
    for (Matcher opening = OPENING.matcher(code); opening.find(); ) {
      boolean writes = opening.group(3) != null || WRITER.matcher(opening.group(1)).find();
      if (writes
          ? isCertain && failure.succeeded() && failure.output().isEmpty()
          : isCertain || (isMissing && failedAtOnce(failure))) {
        return Optional.of(
            Message.of("language.opens-file", Excerpt.printable(opening.group(2), 200)));
      }
    }
    return missing(failure);
  }

  /** For when the source does not show which file it was. */
  static Optional<Message> missing(RunResult failure) {
    return failedAtOnce(failure) && MISSING.matcher(failure.errors()).find()
        ? Optional.of(Message.of("language.missing-file"))
        : Optional.empty();
  }

  private static boolean failedAtOnce(RunResult failure) {
    return failure.ending() == Ending.EXITED
        && (failure.exitCode() != 0 || failure.output().isEmpty());
  }
}
