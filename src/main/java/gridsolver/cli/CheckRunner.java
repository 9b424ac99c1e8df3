package gridsolver.cli;

import gridsolver.api.problem.Excerpt;
import gridsolver.api.problem.Problem;
import gridsolver.api.read.SavedText;
import gridsolver.check.Case;
import gridsolver.check.Checker;
import gridsolver.check.Counterexample;
import gridsolver.check.Finding;
import gridsolver.check.Report;
import gridsolver.check.Subject;
import gridsolver.check.Suite;
import gridsolver.check.Trial;
import gridsolver.check.run.CannotStartException;
import gridsolver.check.run.ProcessProgram;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** One run of check: reads the cases, tests the command, and prints and saves what it found. */
record CheckRunner<G>(
    Console console, Selection<G> choice, CheckOptions options, List<String> command) {
  int run(List<String> files) throws IOException {
    if (files.isEmpty()) {
      return check(
          Suite.of(choice.subject(), options.suite.seed, options.caseCount(choice.puzzle())),
          files);
    }
    List<Case<G>> cases = new ArrayList<>();
    for (String file : files) {
      try (InputStream bytes = console.open(file)) {
        String name = file.equals("-") ? "standard input" : Folders.name(file);
        cases.add(new Case<>(name, "Given by the user.", legalGrid(SavedText.read(bytes))));
      } catch (Problem problem) {
        return console.report(file, problem);
      } catch (IOException | InvalidPathException error) {
        return console.report(file, Console.unreadable(error));
      }
    }
    return check(cases, files);
  }

  private G legalGrid(String body) {
    G grid = choice.puzzle().readGrid(body);
    Optional<String> objection = choice.subject().objection(grid);
    if (objection.isPresent()) {
      throw Problem.invalid(
          "A right program may fail on this case: "
              + objection.get()
              + ". Mend the case, or use solve to see its answer.");
    }
    return grid;
  }

  private int check(List<Case<G>> cases, List<String> files) throws IOException {
    Subject<G> subject = choice.subject();
    Checker<G> checker;
    Optional<Finding<G>> finding;
    try (ProcessProgram program = new ProcessProgram(command);
        ProgressLine progress = new ProgressLine(console)) {
      checker =
          new Checker<>(
              subject, program, options.timeLimit(), options.shrinkTime(), progress::show);
      finding = checker.check(cases);
    } catch (CannotStartException refusal) {
      throw cannotStart(refusal);
    } catch (CancellationException stoppedByUser) {
      return ExitCode.UNFINISHED;
    }
    if (finding.isEmpty()) {
      print(
          "AC: passed %s of %s (slowest %s ms).\n"
              .formatted(
                  cases.size() == 1 ? "1 case" : "all " + cases.size() + " cases",
                  subject.title(),
                  checker.slowest().toMillis()));
      return ExitCode.DONE;
    }
    print(Report.of(subject, finding.get(), cases.size(), options.timeLimit()));
    print("\nRepeat this run:\n  " + repeat(files) + "\n");
    save(finding.get().smallest());
    return ExitCode.CHECK_FAILED;
  }

  private Problem cannotStart(CannotStartException refusal) {
    return Problem.invalid(
        "Cannot start %s: %s. Give an executable such as ./a.out, or an interpreter and its script as separate words, such as python3 main.py."
            .formatted(
                Excerpt.of(command.get(0)), Folders.name(String.valueOf(refusal.getMessage()))));
  }

  /** A case too large to print is saved even unasked, in a new temporary folder. */
  private void save(Trial<G> failure) throws IOException {
    Subject<G> subject = choice.subject();
    if (options.save == null && Report.shows(subject, failure.grid())) {
      return;
    }
    Path folder = options.save != null ? options.save : Files.createTempDirectory("gridsolver-");
    Counterexample saved;
    try {
      saved = Counterexample.save(folder, subject.text(failure.grid()), failure.expected());
    } catch (IOException error) {
      throw Folders.unwritable(folder, error);
    }
    print("\nSaved as " + Folders.name(saved.input()) + ", with its answer in .out");
    print(options.save == null ? " (--save DIR chooses the folder).\n" : ".\n");
    if (saved.earlier() != null) {
      print("The earlier counterexample is kept as " + Folders.name(saved.earlier()) + ".\n");
    }
    print("Try this case alone:\n  " + repeat(List.of(saved.input().toString())) + "\n");
  }

  private String repeat(List<String> files) {
    List<String> arguments = new ArrayList<>(List.of("check", choice.puzzle().name()));
    arguments.addAll(files);
    arguments.addAll(options.arguments(files.isEmpty()));
    arguments.add("--");
    arguments.addAll(command);
    return ShellCommand.ofGridsolver(arguments);
  }

  private void print(String text) {
    console.out().print(text);
    console.out().flush();
  }
}
