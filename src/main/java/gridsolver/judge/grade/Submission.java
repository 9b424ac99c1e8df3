package gridsolver.judge.grade;

import gridsolver.api.Excerpt;
import gridsolver.judge.language.ProgramFinder;
import gridsolver.judge.language.Sources;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One row before it is judged: a program, or the reason why there is none to judge.
 *
 * @param name the file, folder or zip at the top of the input
 * @param file the one to run, if there is one
 * @param path tells this row from all others: the name, or a longer path if rows share the name
 * @param notJudged code near the program that is neither run nor part of any program
 * @param sources null only with an error
 */
public record Submission(
    String name,
    Student student,
    @Nullable String file,
    String path,
    List<String> notJudged,
    @Nullable Sources sources,
    @Nullable JudgeException error) {
  private static final int MAX_NAMED = 8;

  /** Whether the path is a folder or a zip, which {@link #onlyProgram} takes. */
  public static boolean isBundle(String path) {
    return new File(path).isDirectory() || InputScanner.ZIP.matcher(path).matches();
  }

  /** For check. Rejects a folder or zip that does not hold exactly one program. */
  public static Sources onlyProgram(Path bundle) {
    InputScanner input = new InputScanner("");
    input.addEntry(bundle, "", Set.of());
    SubmissionReader reader = new SubmissionReader();
    reader.add(input);
    List<Sources> programs =
        ProgramFinder.mostLikely(reader.submissions().stream().map(Submission::program).toList());
    if (programs.size() != 1) {
      List<String> names =
          programs.stream().map(each -> printable(each.main().location())).toList();
      throw JudgeException.of(names.isEmpty() ? "skipped.empty" : "skipped.several", some(names));
    }
    return programs.get(0);
  }

  /** Throws the {@link #error}, if there is one. */
  Sources program() {
    if (error != null) {
      throw error;
    }
    return Objects.requireNonNull(sources);
  }

  static JudgeException unforeseen(Throwable failure) {
    return JudgeException.ofMachine("skipped.unforeseen", printable(failure.toString()));
  }

  static String printable(String path) {
    return Excerpt.printable(path, 200);
  }

  /** The first few names, and how many more there are. */
  static Object some(List<?> names) {
    return names.size() <= MAX_NAMED
        ? names
        : Message.of("skipped.and-more", names.subList(0, MAX_NAMED), names.size() - MAX_NAMED);
  }
}
