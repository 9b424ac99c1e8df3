package gridsolver.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Json;
import gridsolver.api.JsonWritable;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Counterexample;
import gridsolver.judge.report.Report;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prints the report of check, and saves its case.
 *
 * @param repeat the command line that judges the same program on some files, or on the same cases
 *     if given none
 */
record CheckOutput(
    Main main, boolean isText, @Nullable Path save, Function<List<String>, String> repeat) {
  void deliver(Report report) throws IOException {
    Report.Failure failure = report.failure();
    List<Message> next = new ArrayList<>();
    try {
      // A case too large to print is saved even unasked, in a new temporary folder.
      if (failure != null && (save != null || (isText && failure.tooLarge() != null))) {
        next.addAll(save(failure));
      }
    } finally {
      // A full disk must not cost the report.
      print(report, next);
    }
  }

  private void print(Report report, List<Message> saved) throws IOException {
    Console console = main.console();
    if (isText) {
      Stream<Message> again =
          Stream.ofNullable(report.failure())
              .map(failure -> Message.of("next.repeat", repeat.apply(List.of())));
      console
          .out()
          .print(report.text(main.messages(), Stream.concat(again, saved.stream()).toList()));
    } else {
      printJson(report.json(main.messages()), console.out());
      saved.forEach(note -> console.err().println(main.messages().format(note)));
    }
  }

  static void printJson(JsonWritable object, PrintStream out) throws IOException {
    // Through characters, so that a console gets its own encoding.
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.FACTORY.createGenerator(text)) {
      json.writeStartObject();
      object.writeFields(json);
      json.writeEndObject();
    }
    out.print(text + "\n");
  }

  private List<Message> save(Report.Failure failure) throws IOException {
    Path folder = save != null ? save : Files.createTempDirectory("gridsolver-");
    Counterexample saved;
    try {
      saved = Counterexample.save(folder, failure.input(), failure.expected());
    } catch (IOException error) {
      throw Folders.unwritable(folder, error);
    }
    List<Message> notes = new ArrayList<>();
    if (save == null) {
      notes.add(Message.of("next.saved-unasked"));
    }
    notes.add(
        Message.of(
            "next.saved",
            Folders.name(saved.input()),
            repeat.apply(List.of(saved.input().toString()))));
    if (saved.earlier() != null) {
      notes.add(Message.of("next.earlier-kept", Folders.name(saved.earlier())));
    }
    return notes;
  }
}
