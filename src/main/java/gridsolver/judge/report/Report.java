package gridsolver.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.language.CompileError;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.run.OutputExcerpt;
import gridsolver.judge.run.SuiteResult.CaseSummary;
import gridsolver.judge.run.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The result of judging one program, independent of language and format.
 *
 * @param headline the verdict, with where and how the program failed
 * @param cause the shortest account of a failure, for a table; the headline if there is none
 * @param tried the cases that were run under the limits, in order
 * @param costs its time and memory, with their limits; empty for a wrong answer or a crash
 * @param notes other facts that affect the verdict, such as what this system cannot measure
 */
public record Report(
    Verdict verdict,
    Message headline,
    Message cause,
    @Nullable Failure failure,
    Diagnosis diagnosis,
    List<CaseSummary> tried,
    List<Message> costs,
    List<Message> notes) {
  /**
   * The shrunk case.
   *
   * @param errors the program's standard error, which is not yet safe for a terminal
   * @param tooLarge what to print in place of a case that is too large to show, and must be saved
   * @param drawing the trace, or else the solution where it helps, or else nothing
   */
  public record Failure(
      String input,
      long expected,
      String output,
      String errors,
      boolean unstable,
      @Nullable Message tooLarge,
      Function<Messages, String> drawing) {
    /**
     * Saves it as counterexample.in and counterexample.out. A different pair in the folder is kept
     * under a numbered name. Returns its new paths.
     */
    public List<Path> save(Path folder) throws IOException {
      String answer = expected + "\n";
      List<Path> paths = paths(folder, "");
      if (hasContent(paths.get(0), input) && hasContent(paths.get(1), answer)) {
        return List.of();
      }
      List<Path> earlier = AtomicFiles.backUp(suffix -> paths(folder, suffix));
      AtomicFiles.write(folder, Map.of("counterexample.in", input, "counterexample.out", answer));
      return earlier;
    }

    /** The input file and the answer file. */
    public static List<Path> paths(Path folder, String suffix) {
      String name = "counterexample" + suffix;
      return List.of(folder.resolve(name + ".in"), folder.resolve(name + ".out"));
    }

    private static boolean hasContent(Path file, String text) throws IOException {
      return Files.isRegularFile(file)
          && Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8));
    }
  }

  private static final Pattern ERROR_LINE =
      Pattern.compile("(?im)^.*(error(\\[\\w+])?:|undefined reference).*$");

  public static Report of(CompileError error) {
    String output = OutputExcerpt.of(String.valueOf(error.getMessage()));
    Matcher errorLine = ERROR_LINE.matcher(output);
    Message firstError =
        Message.of("report.quoted", (errorLine.find() ? errorLine.group() : output).strip());
    Message cause = error.advice().stream().findFirst().orElse(firstError);
    List<Message> hints = new ArrayList<>(List.of(Message.of("report.quoted", output)));
    hints.addAll(error.advice());
    Diagnosis diagnosis = new Diagnosis(null, hints, true, Diagnosis.Tracing.NONE);
    Message headline = Message.of("report.not-built");
    return new Report(
        Verdict.CE, headline, cause, null, diagnosis, List.of(), List.of(), List.of());
  }

  /** The largest time and memory of any case. */
  public ResourceUsage usage() {
    return CaseSummary.maxUsage(tried);
  }
}
