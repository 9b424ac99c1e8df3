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

/** Lays the marks out for the teacher. */
record GradeTable(Gradebook sheet, Messages sentences) {
  private static final int LONGEST_NAME = 1000;

  String table() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.of(
                "marks.verdict",
                "marks.passed",
                "marks.score",
                "marks.cpu",
                "marks.memory",
                "marks.name")
            .map(sentences::format)
            .toList());
    sheet.rows().forEach(mark -> rows.add(row(mark)));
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
    return table.toString();
  }

  String summary() {
    List<GradeRow> marks = sheet.rows();
    List<Student> students = marks.stream().map(mark -> mark.info().student()).toList();
    String counts =
        line(
            "marks.counts",
            marks.stream().filter(mark -> mark.info().file() != null).count(),
            students.stream().filter(Student::isKnown).distinct().count(),
            students.stream().filter(student -> !student.isKnown()).count());
    Stream<String> notJudged =
        marks.stream().flatMap(mark -> mark.info().notJudged().stream()).distinct();
    String shared = section("marks.shared", sharedMistakes());
    return counts
        + section("marks.several-rows", severalRows())
        + section("marks.not-judged", notJudged.map(GradeTable::printable))
        + (shared.isEmpty() ? line("marks.none-shared") : shared);
  }

  private Stream<String> severalRows() {
    Map<Student, List<GradeRow>> rows = new LinkedHashMap<>();
    sheet.rows().stream()
        .filter(mark -> mark.info().student().isKnown())
        .forEach(
            mark ->
                rows.computeIfAbsent(mark.info().student(), first -> new ArrayList<>()).add(mark));
    return rows.entrySet().stream()
        .filter(student -> student.getValue().size() > 1)
        .map(
            student ->
                printable(student.getKey().label())
                    + ": "
                    + student.getValue().stream()
                        .map(this::scoreOf)
                        .collect(Collectors.joining(", ")));
  }

  private String scoreOf(GradeRow mark) {
    String score = file(mark) + " " + (mark.rank() < 0 ? mark.verdict() : mark.rank());
    return sheet.isBest(mark) ? sentences.format("marks.best", score) : score;
  }

  private static String file(GradeRow mark) {
    return printable(Objects.requireNonNullElse(mark.info().file(), mark.info().name()));
  }

  /** The student, with the file if the student has several rows. */
  private String name(GradeRow mark) {
    boolean isShared =
        sheet.rows().stream().filter(other -> other.label().equals(mark.label())).count() > 1;
    return printable(mark.label()) + (isShared ? ", " + file(mark) : "");
  }

  private List<String> row(GradeRow mark) {
    Rubric.Score score = mark.score();
    Long memoryKb = mark.usage().memoryKb();
    String cause = mark.cause(sentences);
    return List.of(
        mark.verdict().name(),
        score == null ? "-" : score.passed() + "/" + sheet.rubric().cases().size(),
        score == null ? "-" : Integer.toString(score.total()),
        Objects.toString(mark.usage().cpuMs(), "-"),
        memoryKb == null ? "-" : Long.toString((memoryKb + 1023) / 1024),
        name(mark) + (cause == null ? "" : ": " + cause));
  }

  private Stream<String> sharedMistakes() {
    Map<Mistake, Set<String>> names = new LinkedHashMap<>();
    for (GradeRow mark : sheet.rows()) {
      Mistake mistake = mark.mistake();
      if (mistake != null) {
        names.computeIfAbsent(mistake, first -> new LinkedHashSet<>()).add(printable(mark.label()));
      }
    }
    return names.entrySet().stream()
        .filter(shared -> shared.getValue().size() > 1)
        .sorted(Comparator.comparingInt(shared -> -shared.getValue().size()))
        .map(
            shared ->
                sentences.format(
                    "marks.shared-by",
                    shared.getKey().name(),
                    shared.getValue().size(),
                    List.copyOf(shared.getValue())));
  }

  /** Nothing if there are no items. */
  private String section(String title, Stream<String> items) {
    String lines = items.map(item -> "  " + item + "\n").collect(Collectors.joining());
    return lines.isEmpty() ? "" : line(title) + lines;
  }

  private String line(String id, Object... arguments) {
    return sentences.format(id, arguments) + "\n";
  }

  static String printable(String name) {
    return Excerpt.printable(name, LONGEST_NAME);
  }
}
