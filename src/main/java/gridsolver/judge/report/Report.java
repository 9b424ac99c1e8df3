package gridsolver.judge.report;

import gridsolver.api.JsonWritable;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.language.CompileError;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.run.OutputExcerpt;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.Verdict;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is told of one program, in no language yet.
 *
 * @param headline the verdict, with where and how the program failed
 * @param cause the shortest account of a failure, for a table
 * @param tried the cases that were run under the limits, in order
 * @param costs its time and memory, beside their limits; none for a wrong answer or a crash
 * @param notes what else bears on the verdict, such as what this system cannot measure
 */
public record Report(
    Verdict verdict,
    List<Message> headline,
    @Nullable Message cause,
    @Nullable Failure failure,
    Diagnosis diagnosis,
    List<SuiteResult.CaseSummary> tried,
    ResourceUsage usage,
    List<Message> costs,
    List<Message> notes) {
  /**
   * The shrunk case.
   *
   * @param errors the program's standard error, which is not yet safe for a terminal
   * @param tooLarge what to say in place of a case that is too large to show, and must be saved
   * @param drawings the trace, or else the solution where it helps
   */
  public record Failure(
      String input,
      long expected,
      String output,
      String errors,
      boolean unstable,
      @Nullable Message tooLarge,
      Function<Messages, List<String>> drawings) {}

  private static final Pattern ERROR_LINE =
      Pattern.compile("(?im)^.*(error(\\[\\w+])?:|undefined reference).*$");

  public static Report of(CompileError failure) {
    String said = OutputExcerpt.of(failure.said());
    String firstError =
        ERROR_LINE.matcher(said).results().map(MatchResult::group).findFirst().orElse(said);
    List<Message> leads =
        Stream.concat(Stream.of(Message.of("report.quoted", said)), failure.advice().stream())
            .toList();
    return new Report(
        Verdict.CE,
        List.of(Message.of("report.not-built")),
        failure.advice().stream()
            .findFirst()
            .orElse(Message.of("report.quoted", firstError.strip())),
        null,
        new Diagnosis(null, leads, true, Diagnosis.Tracing.NONE),
        List.of(),
        ResourceUsage.UNKNOWN,
        List.of(),
        List.of());
  }

  /**
   * For people.
   *
   * @param commands paragraphs on how to go on, such as the command that repeats the run
   */
  public String text(Messages messages, List<Message> commands) {
    return new TextReport(this, messages).write(commands);
  }

  public JsonWritable json(Messages messages) {
    return new JsonReport(this, messages);
  }
}
