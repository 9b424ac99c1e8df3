package gridsolver.cli;

import gridsolver.api.Options;
import gridsolver.judge.Judge;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.grade.Submission;
import gridsolver.judge.language.Language;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.language.Sources;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.JsonReport;
import gridsolver.judge.report.Report;
import gridsolver.judge.report.TextReport;
import gridsolver.judge.run.JudgeContext;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.run.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    customSynopsis = {
      "gridsolver check PUZZLE SOURCE [FILE...] [OPTIONS]",
      "       gridsolver check PUZZLE [FILE...] [OPTIONS] -- COMMAND..."
    },
    description = {
      "Judge your program, then shrink and explain the input that breaks it.",
      "It reads a case on standard input and prints the answer. It runs on this machine, in no sandbox.",
      "SOURCE is C, C++, Java, Python, JavaScript or Rust: a file, a folder or a zip. COMMAND runs a program in any language."
    },
    footer = {
      "%nExamples:",
      "  gridsolver check 12100 main.py",
      "  gridsolver check 12094 Main.java --save found",
      "  gridsolver check 16724 from-a-blog.txt -- ./a.out"
    })
final class CheckCommand extends JudgeCommand {
  private static final int MAX_CASES = 100_000;
  private static final int DEFAULT_SHRINK_MS = 30_000;

  @Spec CommandSpec spec;

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "Cases, or folders of them, to try in place of the suite (-: standard input).")
  List<String> words = List.of();

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "How many cases to try (default 100 to 200). 20 include every kind.")
  @Nullable Integer cases;

  @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
  String format = "text";

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Save a failure as counterexample.in and .out. Earlier ones are kept.")
  @Nullable Path save;

  /** The source file, folder or zip, unless a command was given. */
  private @Nullable String source;

  private List<String> files = List.of();
  private List<String> command = List.of();

  CheckCommand() {
    shrinkMs = DEFAULT_SHRINK_MS;
  }

  @Override
  <G> int run(Puzzles.Entry<G> entry, Options rules) throws IOException {
    splitWords();
    if (!files.isEmpty() && cases != null) {
      throw JudgeException.of("usage.cases-with-files");
    }
    requireRange("--cases", cases, 1, MAX_CASES);
    validate(format, List.of("text", "json"), save);
    JudgedProblem<G> problem = entry.judgedProblem().apply(rules);
    List<TestCase<G>> suite =
        files.isEmpty()
            ? TestSuite.toRun(problem, seed, cases)
            : new CaseReader<>(main.console, entry.puzzle(), problem).read(files);
    Sources sources = source == null ? null : readSources(source);
    Report report;
    try (ProgramBuilder builder = newBuilder(problem, rules);
        ProgressLine line = new ProgressLine(main.console)) {
      int threads = Runtime.getRuntime().availableProcessors();
      JudgeContext context = newContext(threads, step -> line.show(main.messages().format(step)));
      Judge<G> judge = new Judge<>(problem, context);
      report =
          judge.check(
              () -> sources == null ? builder.fromCommand(command) : builder.build(sources), suite);
    }
    List<Message> saved = List.of();
    try {
      saved = save(report.failure());
    } finally {
      // The report is printed even if the disk is full.
      print(report, saved);
    }
    return report.verdict() == Verdict.AC ? ExitCode.DONE : ExitCode.CHECK_FAILED;
  }

  private Sources readSources(String name) throws IOException {
    Path file = Path.of(name);
    if (!Files.isReadable(file)) {
      Message reason = Message.of(Files.exists(file) ? "usage.denied" : "usage.no-such-file");
      throw JudgeException.of("usage.unreadable", FileErrors.name(file), reason);
    }
    if (!Submission.isBundle(name)) {
      return Sources.of(file);
    }
    Sources found = Submission.onlyProgram(file);
    main.printNote(Message.of("grade.judging-file", FileErrors.name(found.main().location())));
    return found;
  }

  /** Returns notes on what was saved. A case too large to print is saved even without --save. */
  private List<Message> save(Report.@Nullable Failure failure) throws IOException {
    if (failure == null
        || (save == null && (failure.tooLarge() == null || format.equals("json")))) {
      return List.of();
    }
    Path folder = save != null ? save : Files.createTempDirectory("gridsolver-");
    List<Message> notes = new ArrayList<>();
    if (save == null) {
      notes.add(Message.of("next.saved-unasked"));
    }
    Path input = Report.Failure.paths(folder, "").get(0);
    notes.add(Message.of("next.saved", FileErrors.name(input), repeat(List.of(input.toString()))));
    try {
      List<Path> earlier = failure.save(folder);
      if (!earlier.isEmpty()) {
        notes.add(Message.of("next.earlier-kept", FileErrors.name(earlier.get(0))));
      }
    } catch (IOException error) {
      throw FileErrors.unwritable(folder, error);
    }
    return notes;
  }

  private void print(Report report, List<Message> saved) throws IOException {
    if (format.equals("json")) {
      main.console.out().print(JsonReport.format(report, main.messages()));
      saved.forEach(main::printNote);
      return;
    }
    List<Message> nextSteps = new ArrayList<>(saved);
    if (report.failure() != null) {
      nextSteps.add(0, Message.of("next.repeat", repeat(List.of())));
    }
    main.console.out().print(TextReport.format(report, main.messages(), nextSteps));
  }

  private static boolean isSource(String word) {
    return Language.of(word).isPresent() || Submission.isBundle(word);
  }

  private void splitWords() {
    // picocli drops the "--", so the command is counted off the end of the original arguments.
    List<String> arguments = spec.root().commandLine().getParseResult().originalArgs();
    int commandWords =
        arguments.contains("--") ? arguments.size() - arguments.indexOf("--") - 1 : 0;
    int firstOfCommand = words.size() - commandWords;

    if (commandWords > 0 && firstOfCommand >= 0) {
      files = words.subList(0, firstOfCommand);
      command = words.subList(firstOfCommand, words.size());
    } else if (commandWords == 0 && !words.isEmpty() && isSource(words.get(0))) {
      source = words.get(0);
      files = words.subList(1, words.size());
    } else {
      throw JudgeException.of("usage.no-program", puzzle, Language.allExtensions());
    }
  }

  /** The command line that judges the same program on other files, or else on the same cases. */
  private String repeat(List<String> otherFiles) {
    List<String> arguments = new ArrayList<>(List.of("check", puzzle));
    if (source != null) {
      arguments.add(source);
    }
    arguments.addAll(otherFiles.isEmpty() ? files : otherFiles);
    for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
      if (otherFiles.isEmpty() || !List.of("--seed", "--cases").contains(option.longestName())) {
        arguments.add(option.longestName());
        arguments.addAll(option.arity().max() == 0 ? List.of() : option.originalStringValues());
      }
    }
    if (source == null) {
      arguments.add("--");
      arguments.addAll(command);
    }
    return ShellCommand.ofGridsolver(arguments);
  }
}
