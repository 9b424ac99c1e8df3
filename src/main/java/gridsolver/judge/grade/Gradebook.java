package gridsolver.judge.grade;

import gridsolver.api.JsonWritable;
import gridsolver.judge.report.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** A class's marks, in no language yet. */
public record Gradebook(List<GradeRow> rows, Rubric rubric) {
  private static final List<String> COLUMNS =
      List.of(
          "name,verdict,passed,cases,score,cpuMs,memoryKb,mistake,student,studentId,file"
              .split(",", -1));

  /** A spreadsheet takes a cell that starts so for a formula. */
  private static final Pattern FORMULA = Pattern.compile("[=+\\-@\t\r]");

  /** How many rows the machine could not finish. */
  public long unfinished() {
    return rows.stream()
        .filter(mark -> mark.result() instanceof GradeRow.Skipped skipped && skipped.isUnfinished())
        .count();
  }

  public String text(Messages messages) {
    return new GradeTable(this, messages).table() + "\n" + summary(messages);
  }

  /** The counts, and whatever the teacher should look at before trusting the names. */
  public String summary(Messages messages) {
    return new GradeTable(this, messages).summary();
  }

  /** Whether this is the first of its student's rows with the highest score, or has no student. */
  boolean isBest(GradeRow mark) {
    Student student = mark.info().student();
    return !student.isKnown()
        || rows.stream()
            .filter(each -> each.info().student().equals(student))
            .max(Comparator.comparingInt(GradeRow::rank))
            .equals(Optional.of(mark));
  }

  public String csv(Messages messages) throws IOException {
    StringBuilder csv = new StringBuilder();
    CSVFormat.EXCEL.printRecord(csv, columns().toArray());
    for (GradeRow mark : rows) {
      CSVFormat.EXCEL.printRecord(
          csv, cells(mark, messages).stream().map(Gradebook::asText).toArray());
    }
    return csv.toString();
  }

  public JsonWritable json(Messages messages) {
    List<String> columns = columns();
    return json -> {
      json.writeArrayFieldStart("results");
      for (GradeRow mark : rows) {
        json.writeStartObject();
        List<@Nullable Object> cells = cells(mark, messages);
        for (int column = 0; column < columns.size(); column++) {
          json.writeObjectField(columns.get(column), cells.get(column));
        }
        json.writeEndObject();
      }
      json.writeEndArray();
    };
  }

  private List<String> columns() {
    List<String> columns = new ArrayList<>(COLUMNS);
    rubric.groups().forEach(group -> columns.add(FailedCase.id(group)));
    columns.add("best");
    return columns;
  }

  private List<@Nullable Object> cells(GradeRow mark, Messages messages) {
    Rubric.Score score = mark.score();
    List<@Nullable Object> cells =
        new ArrayList<>(
            Arrays.<@Nullable Object>asList(
                mark.info().name(),
                mark.verdict().name(),
                score == null ? null : score.passed(),
                rubric.cases().size(),
                score == null ? null : score.total(),
                mark.usage().cpuMs(),
                mark.usage().memoryKb(),
                mark.cause(messages),
                mark.info().student().name(),
                mark.info().student().id(),
                mark.info().file()));
    rubric.groups().forEach(group -> cells.add(score == null ? null : score.points().get(group)));
    cells.add(isBest(mark));
    return cells;
  }

  private static @Nullable Object asText(@Nullable Object cell) {
    return cell instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : cell;
  }
}
