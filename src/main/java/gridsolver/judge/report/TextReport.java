package gridsolver.judge.report;

import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.OutputExcerpt;
import gridsolver.judge.run.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats a report for people: the cause first, and then the evidence. */
public final class TextReport {
  private TextReport() {}

  /** {@code nextSteps} are closing paragraphs, such as the command that repeats the run. */
  public static String format(Report report, Messages messages, List<Message> nextSteps) {
    Diagnosis diagnosis = report.diagnosis();
    Report.Failure failure = report.failure();
    boolean passed = report.verdict() == Verdict.AC;
    String costs =
        Stream.concat(report.costs().stream(), report.notes().stream())
            .map(messages::format)
            .collect(Collectors.joining("\n"));

    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(messages.format(report.headline()) + (passed ? "\n" + costs : ""));
    Mistake mistake = diagnosis.mistake();
    if (mistake != null) {
      String name = messages.format("report.mistake", mistake.name());
      paragraphs.add(name + "\n" + messages.format(mistake.advice()));
    }
    // A trace shows the cause, so it comes before the case. A solution comes after.
    String drawing = failure == null ? "" : failure.drawing().apply(messages);
    boolean hasTrace = diagnosis.tracing().trace() != null;
    paragraphs.add(hasTrace ? drawing : "");
    if (diagnosis.isPlain()) {
      diagnosis.hints().forEach(cause -> paragraphs.add(messages.format(cause)));
    } else if (!diagnosis.hints().isEmpty()) {
      Stream<String> items = diagnosis.hints().stream().map(hint -> "\n- " + messages.format(hint));
      paragraphs.add(messages.format("report.hints") + items.collect(Collectors.joining()));
    }
    if (failure != null) {
      paragraphs.addAll(describe(failure, messages));
    }
    paragraphs.add(hasTrace ? "" : drawing);
    paragraphs.add(passed ? "" : costs);
    Stream.concat(nextSteps.stream(), Stream.ofNullable(diagnosis.tracing().hint()))
        .forEach(step -> paragraphs.add(messages.format(step)));
    return paragraphs.stream()
        .filter(text -> !text.isEmpty())
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n\n", "", "\n"));
  }

  private static List<String> describe(Report.Failure failure, Messages messages) {
    Object input = Objects.<Object>requireNonNullElse(failure.tooLarge(), failure.input());
    Object output = failure.output().isEmpty() ? Message.of("report.nothing") : failure.output();
    String outputKey = failure.output().contains("\n") ? "report.output-lines" : "report.output";
    String expected = messages.format("report.expected", failure.expected());
    String errors = messages.format("report.errors", OutputExcerpt.of(failure.errors()));
    return List.of(
        messages.format("report.input", input),
        expected + "\n" + messages.format(outputKey, output),
        failure.errors().isBlank() ? "" : errors);
  }
}
