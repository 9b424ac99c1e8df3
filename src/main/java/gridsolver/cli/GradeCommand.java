package gridsolver.cli;

import gridsolver.api.JsonWritable;
import gridsolver.judge.Judge;
import gridsolver.judge.grade.GradeDirectory;
import gridsolver.judge.grade.Gradebook;
import gridsolver.judge.grade.Grader;
import gridsolver.judge.grade.Submission;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "grade",
    description = {
      "Judge every program in a class's submissions on the cases of pack, and score each out of 100.",
      "This is not a sandbox: each program runs with your rights."
    },
    footer = {
      "%nExamples:",
      "  gridsolver grade 16724 export.zip late --seed spring --save marks",
      "  gridsolver grade 16724 kim.c --seed spring --save regrade-kim"
    })
final class GradeCommand implements Callable<Integer> {
  private static final int SECONDS_TO_FINISH = 60;

  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = PuzzleSelection.HELP)
  String puzzle;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "A folder or a zip of submissions, such as a course system's export, or one source file.")
  List<Path> folders = List.of();

  @Mixin CheckOptions options;

  @Option(names = "--format", paramLabel = "text|csv|json", description = "Default: text.")
  String format = "text";

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Write marks.csv, run.json and a report for each row. An earlier run is kept.")
  @Nullable Path save;

  @Override
  public Integer call() throws IOException {
    options.validate(format, List.of("text", "csv", "json"), save);
    PuzzleSelection<?> choice = options.suite.choose(puzzle);
    GradeDirectory saved = save == null ? null : new GradeDirectory(save);
    List<Submission> submissions = new ClassFolders(folders).read(saved);
    tell(Message.of("grade.no-sandbox"));
    // On Ctrl-C the runner ends the programs, and this keeps the JVM up until the rows are out.
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> done.completeOnTimeout(false, SECONDS_TO_FINISH, TimeUnit.SECONDS).join()));
    try {
      Instant started = Instant.now().truncatedTo(ChronoUnit.SECONDS);
      Gradebook sheet = grade(choice, submissions);
      // A closed pipe must not cost the saved marks, nor a full disk the printed ones.
      try {
        print(sheet);
      } finally {
        if (saved != null) {
          save(sheet, settings(choice, started), saved);
        }
      }
      if (sheet.unfinished() == 0) {
        return ExitCode.DONE;
      }
      tell(Message.of("grade.unfinished", sheet.unfinished(), submissions.size()));
      return ExitCode.UNFINISHED;
    } finally {
      done.complete(true);
    }
  }

  private <G> Gradebook grade(PuzzleSelection<G> choice, List<Submission> submissions)
      throws IOException {
    try (ProgramBuilder workshop = options.workshop(choice);
        ProgressLine line = new ProgressLine(main.console())) {
      IntConsumer progress =
          done -> line.show(main.messages().format("grade.progress", done, submissions.size()));
      progress.accept(0);
      Judge<G> judge = options.judge(choice, false, step -> {});
      List<TestCase<G>> cases = TestSuite.toRun(judge.problem(), options.suite.seed, null);
      return new Grader<>(judge, workshop, cases).grade(submissions, progress);
    }
  }

  private void print(Gradebook sheet) throws IOException {
    PrintStream out = main.console().out();
    switch (format) {
      case "json" -> CheckOutput.printJson(sheet.json(main.messages()), out);
      case "csv" -> out.print(sheet.csv(main.messages()));
      default -> out.print(sheet.text(main.messages()));
    }
    out.flush();
    if (!format.equals("text")) {
      main.console().err().print(sheet.summary(main.messages()));
    }
  }

  /** All that it takes to repeat the run, for run.json. */
  private JsonWritable settings(PuzzleSelection<?> choice, Instant started) {
    Duration shrinkTime = options.judge(choice, false, step -> {}).context().shrinkTime();
    return json -> {
      json.writeStringField("problem", puzzle);
      json.writeStringField("seed", options.suite.seed);
      for (var rule : choice.entry().rules()) {
        json.writeObjectField(rule.label(), choice.options().get(rule));
      }
      json.writeObjectField("timeLimitMs", options.timeLimitMs);
      json.writeNumberField("shrinkMs", shrinkTime.toMillis());
      json.writeBooleanField("pypy", options.pypy);
      json.writeStringField("lang", main.messages().code());
      json.writeFieldName("paths");
      json.writeArray(
          folders.stream().map(Path::toString).toArray(String[]::new), 0, folders.size());
      json.writeStringField("time", started.toString());
      json.writeStringField("version", Main.class.getPackage().getImplementationVersion());
    };
  }

  private void save(Gradebook sheet, JsonWritable settings, GradeDirectory saved) {
    try {
      List<Path> earlier = saved.save(sheet, settings, main.messages());
      tell(Message.of("grade.saved", Folders.name(saved.folder())));
      if (!earlier.isEmpty()) {
        tell(Message.of("grade.earlier-kept", earlier.stream().map(Folders::name).toList()));
      }
    } catch (IOException error) {
      throw Folders.unwritable(saved.folder(), error);
    }
  }

  private void tell(Message note) {
    main.console().err().println(main.messages().format(note));
  }
}
