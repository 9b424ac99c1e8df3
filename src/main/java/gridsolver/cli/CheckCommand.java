package gridsolver.cli;

import gridsolver.judge.Judge;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.grade.Code;
import gridsolver.judge.grade.Submission;
import gridsolver.judge.language.Language;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.language.Sources;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.run.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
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
final class CheckCommand implements Callable<Integer> {
  private static final int MOST_CASES = 100_000;

  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = PuzzleSelection.HELP)
  String puzzle;

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "Cases, or folders of them, to try in place of the suite (-: standard input).")
  List<String> words = List.of();

  @Mixin CheckOptions options;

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

  @Override
  public Integer call() throws IOException {
    PuzzleSelection<?> choice = options.suite.choose(puzzle);
    splitWords();
    if (!files.isEmpty() && cases != null) {
      throw JudgeException.of("usage.cases-with-files");
    }
    CheckOptions.requireRange("--cases", cases, 1, MOST_CASES);
    options.validate(format, List.of("text", "json"), save);
    try {
      Report report = judge(choice);
      new CheckOutput(main, format.equals("text"), save, this::repeat).deliver(report);
      return report.verdict() == Verdict.AC ? ExitCode.DONE : ExitCode.CHECK_FAILED;
    } catch (CancellationException stoppedByUser) {
      return ExitCode.UNFINISHED;
    }
  }

  private <G> Report judge(PuzzleSelection<G> choice) throws IOException {
    try (ProgramBuilder workshop = options.workshop(choice);
        ProgressLine progress = new ProgressLine(main.console())) {
      Judge<G> judge =
          options.judge(choice, true, doing -> progress.show(main.messages().format(doing)));
      JudgedProblem<G> problem = judge.problem();
      List<TestCase<G>> suite =
          files.isEmpty()
              ? TestSuite.toRun(problem, options.suite.seed, cases)
              : new CheckFiles<>(main.console(), choice.puzzle(), problem).read(files);
      if (source == null) {
        return judge.check(() -> workshop.adopt(command), suite);
      }
      Path file = Path.of(source);
      if (!Files.isReadable(file)) {
        throw JudgeException.of(
            "usage.unreadable",
            Folders.name(file),
            Files.exists(file) ? Message.of("usage.denied") : Message.of("usage.no-such-file"));
      }
      if (Submission.isBundle(source)) {
        Submission bundle = Submission.of(file);
        return judge.check(
            () -> bundle.build(workshop, program -> announce(program, progress)), suite);
      }
      Sources sources = Sources.of(file);
      return judge.check(() -> workshop.build(sources), suite);
    }
  }

  private void announce(Code program, ProgressLine progress) {
    progress.show("");
    main.console()
        .err()
        .println(main.messages().format("grade.judging-file", Folders.name(program.shown())));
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
      throw JudgeException.of("usage.no-program", puzzle, Language.allEndings());
    }
  }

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
