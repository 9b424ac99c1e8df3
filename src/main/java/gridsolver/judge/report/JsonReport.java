package gridsolver.judge.report;

import com.fasterxml.jackson.jr.ob.JSON;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.Trace;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Formats a report for programs. A field that does not apply is null. */
public final class JsonReport {
  /** Writes maps and lists, null values included. */
  public static final JSON WRITER = JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES);

  private JsonReport() {}

  public static String format(Report report, Messages messages) throws IOException {
    Report.Failure failure = report.failure();
    Diagnosis diagnosis = report.diagnosis();
    Mistake mistake = diagnosis.mistake();
    Trace trace = diagnosis.tracing().trace();
    List<String> hints =
        Stream.concat(diagnosis.hints().stream(), Stream.ofNullable(diagnosis.tracing().hint()))
            .map(messages::format)
            .toList();
    List<String> notes = report.notes().stream().map(messages::format).toList();

    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("verdict", report.verdict().name());
    json.put("input", failure == null ? null : failure.input());
    json.put("expected", failure == null ? null : Long.toString(failure.expected()));
    json.put("output", failure == null ? null : failure.output());
    json.put("unstable", failure != null && failure.unstable());
    json.put("mistake", mistake == null ? null : messages.format(mistake.name()));
    json.put("leads", hints.isEmpty() ? null : hints);
    json.put("cpuMs", report.usage().cpuMs());
    json.put("memoryKb", report.usage().memoryKb());
    json.put("notes", notes.isEmpty() ? null : notes);
    json.put("mistakeId", mistake == null ? null : mistake.id());
    json.put("advice", mistake == null ? null : messages.format(mistake.advice()));
    json.put("trace", trace == null ? null : fields(trace));
    return WRITER.asString(json) + "\n";
  }

  private static Map<String, @Nullable Object> fields(Trace trace) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("kind", trace.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    json.put("before", rows(trace.before()));
    json.put("move", trace.move());
    json.put("expected", rows(trace.expected()));
    json.put("got", rows(trace.got()));
    return json;
  }

  private static @Nullable List<long[]> rows(@Nullable Cells cells) {
    return cells == null ? null : List.of(cells.rows());
  }
}
