package gridsolver.judge.grade;

import gridsolver.judge.language.CompileError;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.language.ProgramFinder;
import gridsolver.judge.language.Sources;
import gridsolver.judge.message.JudgeException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One row before it is judged: a program, or the reason why there is none to judge.
 *
 * @param sources null only with an error
 */
public record Submission(
    SubmissionInfo info, @Nullable Sources sources, @Nullable JudgeException error) {
  /** Whether the path is a folder or a zip, which {@link #of} takes. */
  public static boolean isBundle(String path) {
    return new File(path).isDirectory() || InputScanner.ZIP.matcher(path).matches();
  }

  /** For check. Throws a refusal unless the folder or zip holds exactly one program. */
  public static Submission of(Path bundle) {
    InputScanner input = new InputScanner("");
    input.addEntry(bundle, "", Set.of());
    SubmissionReader reader = new SubmissionReader();
    reader.add(input);
    List<Submission> all = reader.submissions();
    List<Sources> programs =
        ProgramFinder.likeliest(all.stream().map(Submission::program).toList());
    if (programs.size() != 1) {
      List<String> names =
          programs.stream().map(each -> SkipReasons.name(each.main().location())).toList();
      throw JudgeException.of(
          names.isEmpty() ? "skipped.empty" : "skipped.several", SkipReasons.some(names));
    }
    return all.stream().filter(each -> programs.contains(each.sources)).findFirst().orElseThrow();
  }

  /** Throws the {@link #error}, if there is one. */
  public Sources program() {
    if (error != null) {
      throw error;
    }
    return Objects.requireNonNull(sources);
  }

  /** Tells {@code found} which file is run, and then builds it. */
  public CompiledProgram build(ProgramBuilder builder, Consumer<Code> found) throws CompileError {
    found.accept(new Code(program().main().location()));
    return builder.build(program());
  }
}
