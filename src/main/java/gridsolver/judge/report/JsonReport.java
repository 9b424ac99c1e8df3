package gridsolver.judge.report;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.JsonWritable;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.message.Message;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report for programs. A field that does not apply is null. */
record JsonReport(Report report, Messages sentences) implements JsonWritable {
  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    Report.Failure failure = report.failure();
    Diagnosis explanation = report.diagnosis();
    Mistake mistake = explanation.mistake();
    json.writeStringField("verdict", report.verdict().name());
    json.writeStringField("input", failure == null ? null : failure.input());
    json.writeStringField("expected", failure == null ? null : Long.toString(failure.expected()));
    json.writeStringField("output", failure == null ? null : failure.output());
    json.writeBooleanField("unstable", failure != null && failure.unstable());
    json.writeStringField("mistake", mistake == null ? null : sentences.format(mistake.name()));
    writeSentences(
        json,
        "leads",
        Stream.concat(
            explanation.hints().stream(), Stream.ofNullable(explanation.tracing().hint())));
    json.writeObjectField("cpuMs", report.usage().cpuMs());
    json.writeObjectField("memoryKb", report.usage().memoryKb());
    writeSentences(json, "notes", report.notes().stream());
    json.writeStringField("mistakeId", mistake == null ? null : mistake.id());
    json.writeStringField("advice", mistake == null ? null : sentences.formatAdvice(mistake));
    writeTrace(json, explanation.tracing().trace());
  }

  private static String id(String constant) {
    return constant.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private void writeSentences(JsonGenerator json, String name, Stream<Message> messages)
      throws IOException {
    String[] said = messages.map(sentences::format).toArray(String[]::new);
    json.writeFieldName(name);
    if (said.length == 0) {
      json.writeNull();
    } else {
      json.writeArray(said, 0, said.length);
    }
  }

  private static void writeTrace(JsonGenerator json, @Nullable Trace trace) throws IOException {
    if (trace == null) {
      json.writeNullField("trace");
      return;
    }
    json.writeObjectFieldStart("trace");
    json.writeStringField("kind", id(trace.kind().name()));
    writeCells(json, "before", trace.before());
    json.writeStringField("move", trace.move());
    writeCells(json, "expected", trace.expected());
    writeCells(json, "got", trace.got());
    json.writeEndObject();
  }

  private static void writeCells(JsonGenerator json, String name, @Nullable Cells cells)
      throws IOException {
    if (cells == null) {
      json.writeNullField(name);
      return;
    }
    json.writeArrayFieldStart(name);
    for (long[] row : cells.toArray()) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
  }
}
