package gridsolver.judge.grade;

import gridsolver.api.Excerpt;
import gridsolver.api.TextWidth;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.report.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats a gradebook as text for the teacher. */
public record GradeTable(Gradebook book, Messages messages) {
  private static final int MAX_NAME_LENGTH = 1000;

  /** The table, and then the summary. */
  public String text() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(messages.format("scores.columns").split("\\|", -1)));
    book.rows().forEach(row -> rows.add(cells(row)));
    int last = rows.get(0).size() - 1;
    int[] widths = new int[last];
    Arrays.setAll(
        widths,
        column -> rows.stream().mapToInt(row -> TextWidth.of(row.get(column))).max().orElseThrow());
    StringBuilder table = new StringBuilder();
    for (List<String> row : rows) {
      for (int column = 0; column < last; column++) {
        String cell = row.get(column);
        String padding = TextWidth.padding(cell, widths[column]);
        table.append(column == 0 ? cell + padding : padding + cell).append("  ");
      }
      table.append(row.get(last)).append('\n');
    }
    return table + "\n" + summary();
  }

  private List<String> cells(GradeRow row) {
    Rubric.Score score = row.score();
    Long memoryKb = row.usage().memoryKb();
    String cause = row.cause(messages);
    long namesakes = book.rows().stream().map(GradeRow::label).filter(row.label()::equals).count();
    String name = printable(row.label()) + (namesakes > 1 ? ", " + file(row) : "");
    return List.of(
        row.verdict().name(),
        score == null ? "-" : score.passed() + "/" + book.rubric().cases().size(),
        score == null ? "-" : Integer.toString(score.total()),
        Objects.toString(row.usage().cpuMs(), "-"),
        memoryKb == null ? "-" : Long.toString((memoryKb + 1023) / 1024),
        name + (cause == null ? "" : ": " + cause));
  }

  /** The counts, and whatever the teacher should look at before trusting the names. */
  public String summary() {
    List<Submission> all = book.rows().stream().map(GradeRow::submission).toList();
    long programs = all.stream().filter(each -> each.file() != null).count();
    List<Student> known = all.stream().map(Submission::student).filter(Student::isKnown).toList();
    String counts =
        messages.format(
            "scores.counts", programs, Set.copyOf(known).size(), all.size() - known.size());
    Stream<String> notJudged = all.stream().flatMap(each -> each.notJudged().stream()).distinct();
    String shared = section("scores.shared", sharedMistakes());
    return counts
        + "\n"
        + section("scores.several-rows", studentsWithSeveralRows())
        + section("scores.not-judged", notJudged.map(GradeTable::printable))
        + (shared.isEmpty() ? messages.format("scores.none-shared") + "\n" : shared);
  }

  private Stream<String> studentsWithSeveralRows() {
    Map<Student, List<String>> scores = new LinkedHashMap<>();
    for (GradeRow row : book.rows()) {
      String score = file(row) + " " + (row.rank() < 0 ? row.verdict() : row.rank());
      scores
          .computeIfAbsent(row.student(), first -> new ArrayList<>())
          .add(book.isBest(row) ? messages.format("scores.best", score) : score);
    }
    return scores.entrySet().stream()
        .filter(each -> each.getKey().isKnown() && each.getValue().size() > 1)
        .map(each -> printable(each.getKey().label()) + ": " + String.join(", ", each.getValue()));
  }

  private Stream<String> sharedMistakes() {
    Map<Mistake, Set<String>> names = new LinkedHashMap<>();
    for (GradeRow row : book.rows()) {
      Mistake mistake = row.mistake();
      if (mistake != null) {
        names.computeIfAbsent(mistake, first -> new LinkedHashSet<>()).add(printable(row.label()));
      }
    }
    return names.entrySet().stream()
        .filter(shared -> shared.getValue().size() > 1)
        .sorted(Comparator.comparingInt(shared -> -shared.getValue().size()))
        .map(shared -> sharedBy(shared.getKey(), List.copyOf(shared.getValue())));
  }

  private String sharedBy(Mistake mistake, List<String> names) {
    return messages.format("scores.shared-by", mistake.name(), names.size(), names);
  }

  /** Empty if there are no items. */
  private String section(String title, Stream<String> items) {
    String lines = items.map(item -> "  " + item + "\n").collect(Collectors.joining());
    return lines.isEmpty() ? "" : messages.format(title) + "\n" + lines;
  }

  private static String file(GradeRow row) {
    return printable(Objects.requireNonNullElse(row.submission().file(), row.submission().name()));
  }

  static String printable(String name) {
    return Excerpt.printable(name, MAX_NAME_LENGTH);
  }
}
