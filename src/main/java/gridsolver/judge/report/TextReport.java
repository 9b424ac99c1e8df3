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

/** Lays a report out for a person: the cause first, and then what shows it. */
record TextReport(Report report, Messages sentences) {
  String write(List<Message> commands) {
    Diagnosis explanation = report.diagnosis();
    Report.Failure failure = report.failure();
    List<String> paragraphs = new ArrayList<>(List.of(lines(report.headline().stream())));
    Mistake mistake = explanation.mistake();
    if (mistake != null) {
      paragraphs.add(
          sentences.format("report.mistake", mistake.name())
              + "\n"
              + sentences.formatAdvice(mistake));
    }
    // A trace is a cause, so it comes before the case. A solution comes after.
    List<String> drawings = failure == null ? List.of() : failure.drawings().apply(sentences);
    boolean hasTrace = explanation.tracing().trace() != null;
    paragraphs.addAll(hasTrace ? drawings : List.of());
    if (explanation.isPlain()) {
      explanation.hints().forEach(cause -> paragraphs.add(sentences.format(cause)));
    } else if (!explanation.hints().isEmpty()) {
      paragraphs.add(
          sentences.format("report.leads")
              + "\n"
              + lines(explanation.hints().stream().map(lead -> Message.of("report.item", lead))));
    }
    if (failure != null) {
      addCase(paragraphs, failure);
    }
    paragraphs.addAll(hasTrace ? List.of() : drawings);
    String costs = lines(Stream.concat(report.costs().stream(), report.notes().stream()));
    if (report.verdict() == Verdict.AC) {
      paragraphs.set(0, paragraphs.get(0) + "\n" + costs);
    } else {
      paragraphs.add(costs);
    }
    Stream.concat(commands.stream(), Stream.ofNullable(explanation.tracing().hint()))
        .map(sentences::format)
        .forEach(paragraphs::add);
    return paragraphs.stream()
        .filter(text -> !text.isEmpty())
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n\n", "", "\n"));
  }

  private void addCase(List<String> paragraphs, Report.Failure failure) {
    paragraphs.add(
        sentences.format(
            "report.input",
            Objects.<Object>requireNonNullElse(failure.tooLarge(), failure.input())));
    String output = failure.output();
    Object shown = output.isEmpty() ? Message.of("report.nothing") : output;
    paragraphs.add(
        sentences.format("report.expected", failure.expected())
            + "\n"
            + sentences.format(
                output.contains("\n") ? "report.output-lines" : "report.output", shown));
    if (!failure.errors().isBlank()) {
      paragraphs.add(sentences.format("report.errors", OutputExcerpt.of(failure.errors())));
    }
  }

  private String lines(Stream<Message> messages) {
    return messages.map(sentences::format).collect(Collectors.joining("\n"));
  }
}
