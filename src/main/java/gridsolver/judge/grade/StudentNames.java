package gridsolver.judge.grade;

import gridsolver.judge.grade.CourseName.Format;
import gridsolver.judge.language.SourcePaths;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the student from a path. The result only labels a row, and is unknown when in doubt. */
final class StudentNames {
  /** Canvas writes a name in lower case. It keeps digits, but so does a course's code. */
  private static final Pattern CANVAS_USER = Pattern.compile("[\\p{Ll}\\p{Lo}_-]+");

  private final boolean isCanvas;
  private final List<String> blackboardUsers;

  /** Takes the paths of all programs, since one name alone often proves nothing. */
  StudentNames(Collection<String> programs) {
    List<CourseName> names = programs.stream().flatMap(path -> courseName(path).stream()).toList();
    List<CourseName> canvas =
        names.stream().filter(name -> name.format() == Format.CANVAS).toList();
    // A teacher's own scheme, such as algo_2026_20261001_main.c, has Canvas's shape. It shows
    // itself by one name for the whole class, or by one id under several names.
    isCanvas =
        (canvas.size() < 2 || count(canvas, CourseName::user) > 1)
            && count(canvas, CourseName::owner) == count(canvas, CourseName::id);
    blackboardUsers =
        names.stream()
            .filter(name -> name.format() == Format.BLACKBOARD)
            .map(CourseName::user)
            .distinct()
            .toList();
  }

  Student of(String path) {
    return courseName(path).map(this::student).orElse(Student.UNKNOWN);
  }

  private Student student(CourseName name) {
    return switch (name.format()) {
      case MOODLE, CANVAS_ANONYMOUS ->
          new Student(name.user(), name.id().isEmpty() ? null : name.id());
      case CANVAS, CANVAS_TEXT -> isCanvas ? new Student(name.user(), name.id()) : Student.UNKNOWN;
      case BLACKBOARD -> blackboard(name.user());
    };
  }

  /** In ASSIGNMENT_USER both may hold a _. Another student's name may show where the first ends. */
  private Student blackboard(String both) {
    String assignment =
        blackboardUsers.stream()
            .map(other -> other.substring(0, other.lastIndexOf('_') + 1))
            .filter(start -> blackboardUsers.size() > 1 && both.startsWith(start))
            .filter(start -> blackboardUsers.stream().allMatch(other -> other.startsWith(start)))
            .findFirst()
            .orElse(both.replaceFirst("(?<=^[^_]{1,255}_)[^_]+$", ""));
    String user = both.substring(assignment.length());
    return user.isEmpty() ? new Student(both, null) : new Student(user, user);
  }

  /** The outermost name of the most certain format, of those that have only one reading. */
  private static Optional<CourseName> courseName(String path) {
    return SourcePaths.names(path).stream()
        .map(CourseName::readings)
        .filter(readings -> readings.size() == 1)
        .map(readings -> readings.get(0))
        .filter(
            name -> name.format() != Format.CANVAS || CANVAS_USER.matcher(name.user()).matches())
        .min(Comparator.comparing(CourseName::format));
  }

  private static long count(List<CourseName> names, Function<CourseName, String> part) {
    return names.stream().map(part).distinct().count();
  }
}
