package gridsolver.cli;

import gridsolver.api.ApiException;
import gridsolver.api.Puzzle;
import gridsolver.api.TextFiles;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.TestCase;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the cases that a user gives to check. */
record CheckFiles<G>(Console console, Puzzle<G> puzzle, JudgedProblem<G> subject) {
  /** Returns them smallest first. */
  List<TestCase<G>> read(List<String> names) {
    List<TestCase<G>> cases = new ArrayList<>();
    String current = "-";
    try {
      for (String name : names) {
        current = name;
        for (String file : new File(name).isDirectory() ? casesIn(Path.of(name)) : List.of(name)) {
          current = file;
          cases.add(readCase(file));
        }
      }
    } catch (ApiException problem) {
      throw JudgeException.of("usage.no-grid", name(current), problem.detail());
    } catch (IOException | InvalidPathException error) {
      throw JudgeException.of("usage.unreadable", name(current), UsageErrors.reason(error));
    }
    cases.sort(Comparator.comparingInt(each -> subject.cells(each.grid())));
    return cases;
  }

  /** A problem package keeps its cases under data, and inputs that are invalid elsewhere. */
  private static List<String> casesIn(Path folder) throws IOException {
    boolean isPackage = Files.exists(folder.resolve("problem.yaml"));
    try (Stream<Path> tree = Files.walk(folder.resolve(isPackage ? "data" : "."))) {
      List<String> files =
          tree.filter(file -> String.valueOf(file.getFileName()).matches("[^.].*\\.in"))
              .map(file -> file.normalize().toString())
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw JudgeException.of("usage.no-case", Folders.name(folder));
      }
      return files;
    }
  }

  private TestCase<G> readCase(String file) throws IOException {
    G grid;
    try (InputStream bytes = console.open(file)) {
      grid = puzzle.readGrid(TextFiles.read(bytes));
    }
    Optional<Message> objection = subject.illegalReason(grid);
    if (objection.isPresent()) {
      throw JudgeException.of("usage.illegal-case", name(file), objection.get());
    }
    return TestCase.given(name(file), grid);
  }

  private static String name(String file) {
    return file.equals("-") ? "stdin" : Folders.name(file);
  }
}
