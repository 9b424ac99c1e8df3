package gridsolver.judge.grade;

import gridsolver.judge.report.JsonReport;
import gridsolver.judge.report.Messages;
import gridsolver.judge.run.TestGroup;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** A class's scores, independent of language. It has at least one row. */
public record Gradebook(List<GradeRow> rows, Rubric rubric) {
  /** A spreadsheet treats a cell that starts with one of these as a formula. */
  private static final Pattern FORMULA = Pattern.compile("[=+\\-@\t\r]");

  /** How many rows the machine could not finish. */
  public long unfinished() {
    return rows.stream()
        .filter(row -> row.result() instanceof GradeRow.Skipped skipped && skipped.isUnfinished())
        .count();
  }

  /** Whether this is the first of its student's rows with the highest score, or has no student. */
  boolean isBest(GradeRow row) {
    Stream<GradeRow> own = rows.stream().filter(each -> each.student().equals(row.student()));
    return !row.student().isKnown()
        || own.max(Comparator.comparingInt(GradeRow::rank)).equals(Optional.of(row));
  }

  public String csv(Messages messages) throws IOException {
    StringBuilder csv = new StringBuilder();
    CSVFormat.EXCEL.printRecord(csv, fields(rows.get(0), messages).keySet().toArray());
    for (GradeRow row : rows) {
      Object[] cells =
          fields(row, messages).values().stream().map(Gradebook::escapeFormula).toArray();
      CSVFormat.EXCEL.printRecord(csv, cells);
    }
    return csv.toString();
  }

  public String json(Messages messages) throws IOException {
    List<?> results = rows.stream().map(row -> fields(row, messages)).toList();
    return JsonReport.WRITER.asString(Map.of("results", results)) + "\n";
  }

  private Map<String, @Nullable Object> fields(GradeRow row, Messages messages) {
    Rubric.Score score = row.score();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("name", row.submission().name());
    fields.put("verdict", row.verdict().name());
    fields.put("passed", score == null ? null : score.passed());
    fields.put("cases", rubric.cases().size());
    fields.put("score", score == null ? null : score.total());
    fields.put("cpuMs", row.usage().cpuMs());
    fields.put("memoryKb", row.usage().memoryKb());
    fields.put("mistake", row.cause(messages));
    fields.put("student", row.student().name());
    fields.put("studentId", row.student().id());
    fields.put("file", row.submission().file());
    for (TestGroup group : rubric.groups()) {
      fields.put(group.id(), score == null ? null : score.points().get(group));
    }
    fields.put("best", isBest(row));
    return fields;
  }

  private static @Nullable Object escapeFormula(@Nullable Object cell) {
    return cell instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : cell;
  }
}
