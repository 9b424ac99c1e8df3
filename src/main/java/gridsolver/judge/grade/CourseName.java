package gridsolver.judge.grade;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One way to read a file's name as a course system's. A part that the name lacks is empty.
 *
 * @param owner is the same for the files that one student handed in together
 * @param user for Blackboard, with the assignment's name before it
 * @param serial Canvas's file id, else 0
 */
record CourseName(
    String stored,
    Format format,
    String owner,
    String user,
    String id,
    long serial,
    String fileName) {
  /** In order of certainty. Each pattern's groups are the owner, user, id, serial and file name. */
  enum Format {
    MOODLE("((.+?)(?:_|(?=_assign))([0-9]*))_assignsubmission_[a-z]+_?()(.*)"),
    BLACKBOARD("((.+?_.+?)()_attempt_[0-9]{4}(?:-[0-9]{2}){5})_?()(.*)"),
    CANVAS_ANONYMOUS("((anon_\\p{Alnum}+)())_([0-9]{1,18})_(.+\\.\\w+)"),
    CANVAS_TEXT("((.+)_([0-9]+))_()((?:text|link)\\.html)"),
    // Both the student's name and the file's may hold numbers, so there may be two readings.
    CANVAS(
        "((.+)_([0-9]+))_([0-9]{1,18})_(.+\\.\\w+)", "((.+?)_([0-9]+))_([0-9]{1,18})_(.+\\.\\w+)");

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Pattern> patterns;

    Format(String... patterns) {
      this.patterns = Stream.of(patterns).map(Pattern::compile).toList();
    }
  }

  private static final Pattern CANVAS_LATE =
      Pattern.compile("(?i)^late_(?=anon_)|_late(?=_[0-9]+_)");

  /** The possible readings, the one with the longest owner first. A plain name has none. */
  static List<CourseName> readings(String stored) {
    if (stored.indexOf('_') == stored.lastIndexOf('_')) {
      return List.of();
    }
    String name =
        CANVAS_LATE.matcher(Normalizer.normalize(stored, Normalizer.Form.NFC)).replaceFirst("");
    for (Format format : Format.values()) {
      Stream<Matcher> matches =
          format.patterns.stream().map(each -> each.matcher(name)).filter(Matcher::matches);
      List<CourseName> readings =
          matches.map(match -> of(stored, format, match)).distinct().toList();
      if (!readings.isEmpty()) {
        return readings;
      }
    }
    return List.of();
  }

  private static CourseName of(String stored, Format format, Matcher match) {
    long serial = Long.parseLong("0" + match.group(4));
    return new CourseName(
        stored, format, match.group(1), match.group(2), match.group(3), serial, match.group(5));
  }

  /** Canvas renames a second main.c to main-1.c. This is that "-1", or empty. */
  String repeat() {
    return serial == 0 ? "" : fileName.replaceFirst(".*(-[0-9]{1,2})\\.\\w+|.*", "$1");
  }

  String originalName() {
    return fileName.replaceFirst(repeat() + "(?=\\.\\w+$)", "");
  }
}
