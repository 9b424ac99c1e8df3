package gridsolver.cli;

import gridsolver.api.Options;
import gridsolver.judge.Judge;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.grade.GradeDirectory;
import gridsolver.judge.grade.GradeTable;
import gridsolver.judge.grade.Gradebook;
import gridsolver.judge.grade.Grader;
import gridsolver.judge.grade.Submission;
import gridsolver.judge.grade.SubmissionReader;
import gridsolver.judge.language.Language;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.TestSuite;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "grade",
    description = {
      "Judge every program in a class's submissions on the cases of pack, and score each out of 100.",
      "This is not a sandbox: each program runs with your rights."
    },
    footer = {
      "%nExamples:",
      "  gridsolver grade 16724 export.zip late --seed spring --save scores",
      "  gridsolver grade 16724 kim.c --seed spring --save regrade-kim"
    })
final class GradeCommand extends JudgeCommand {
  private static final int SECONDS_TO_FINISH = 60;
  private static final int DEFAULT_SHRINK_MS = 15_000;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "A folder or a zip of submissions, such as a course system's export, or one source file.")
  List<Path> paths = List.of();

  @Option(names = "--format", paramLabel = "text|csv|json", description = "Default: text.")
  String format = "text";

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Write marks.csv, run.json and a report for each row. An earlier run is kept.")
  @Nullable Path save;

  GradeCommand() {
    shrinkMs = DEFAULT_SHRINK_MS;
  }

  @Override
  <G> int run(Puzzles.Entry<G> entry, Options rules) throws IOException {
    validate(format, List.of("text", "csv", "json"), save);
    List<Submission> submissions = readSubmissions();
    main.printNote(Message.of("grade.no-sandbox"));
    // On Ctrl-C the runner ends the programs, and this keeps the JVM up until the rows are written.
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runnable await =
        () -> done.completeOnTimeout(false, SECONDS_TO_FINISH, TimeUnit.SECONDS).join();
    Runtime.getRuntime().addShutdownHook(new Thread(await));
    try {
      Map<String, @Nullable Object> settings = settings(rules);
      Gradebook book = grade(entry.judgedProblem().apply(rules), rules, submissions);
      // The scores are saved even if the pipe is closed, and printed even if the disk is full.
      try {
        print(book);
      } finally {
        if (save != null) {
          save(book, settings, save);
        }
      }
      if (book.unfinished() == 0) {
        return ExitCode.DONE;
      }
      main.printNote(Message.of("grade.unfinished", book.unfinished(), submissions.size()));
      return ExitCode.UNFINISHED;
    } finally {
      done.complete(true);
    }
  }

  /** Also rejects a --save folder that overlaps with the submissions. */
  private List<Submission> readSubmissions() {
    SubmissionReader reader = new SubmissionReader();
    Map<Path, Path> distinct = new LinkedHashMap<>();
    paths.forEach(path -> distinct.putIfAbsent(path.toAbsolutePath().normalize(), path));
    for (Path path : distinct.values()) {
      String name = FileErrors.name(path);
      JudgeException notAClass =
          JudgeException.of("grade.not-a-class", name, Language.allExtensions());
      if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
        throw notAClass;
      }
      try {
        reader.add(path, distinct.keySet());
        if (save != null && new GradeDirectory(save).overlaps(path)) {
          throw JudgeException.of("grade.among-submissions", FileErrors.name(save), name);
        }
      } catch (IOException error) {
        boolean isBadZip = Files.isReadable(path) && !Files.isDirectory(path);
        throw isBadZip ? notAClass : FileErrors.unreadable(path, error);
      }
    }
    List<Submission> submissions = reader.submissions();
    if (submissions.isEmpty()) {
      throw JudgeException.of("grade.no-submission", paths.stream().map(FileErrors::name).toList());
    }
    return submissions;
  }

  private <G> Gradebook grade(JudgedProblem<G> problem, Options rules, List<Submission> all) {
    try (ProgramBuilder builder = newBuilder(problem, rules);
        ProgressLine line = new ProgressLine(main.console)) {
      IntConsumer progress =
          done -> line.show(main.messages().format("grade.progress", done, all.size()));
      progress.accept(0);
      Judge<G> judge = new Judge<>(problem, newContext(1, step -> {}));
      return new Grader<>(judge, builder, TestSuite.toRun(problem, seed, null))
          .grade(all, progress);
    }
  }

  private void print(Gradebook book) throws IOException {
    PrintStream out = main.console.out();
    GradeTable table = new GradeTable(book, main.messages());
    switch (format) {
      case "json" -> out.print(book.json(main.messages()));
      case "csv" -> out.print(book.csv(main.messages()));
      default -> out.print(table.text());
    }
    out.flush();
    if (!format.equals("text")) {
      main.console.err().print(table.summary());
    }
  }

  /** Everything needed to repeat the run, for run.json. */
  private Map<String, @Nullable Object> settings(Options rules) {
    Map<String, @Nullable Object> settings = new LinkedHashMap<>();
    settings.put("problem", puzzle);
    settings.put("seed", seed);
    entry().rules().forEach(rule -> settings.put(rule.label(), rules.get(rule)));
    settings.put("timeLimitMs", timeLimitMs);
    settings.put("shrinkMs", shrinkMs);
    settings.put("pypy", pypy);
    settings.put("lang", main.messages().code());
    settings.put("paths", paths.stream().map(Path::toString).toList());
    settings.put("time", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    settings.put("version", Main.class.getPackage().getImplementationVersion());
    return settings;
  }

  private void save(Gradebook book, Map<String, @Nullable Object> settings, Path folder) {
    try {
      List<Path> earlier = new GradeDirectory(folder).save(book, settings, main.messages());
      main.printNote(Message.of("grade.saved", FileErrors.name(folder)));
      if (!earlier.isEmpty()) {
        List<String> names = earlier.stream().map(FileErrors::name).toList();
        main.printNote(Message.of("grade.earlier-kept", names));
      }
    } catch (IOException error) {
      throw FileErrors.unwritable(folder, error);
    }
  }
}
