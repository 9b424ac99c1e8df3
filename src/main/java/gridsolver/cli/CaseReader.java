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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the test cases that a user gives to check. */
record CaseReader<G>(Console console, Puzzle<G> puzzle, JudgedProblem<G> problem) {
  /** Takes files and folders, and returns their cases, smallest first. */
  List<TestCase<G>> read(List<String> names) {
    return names.stream()
        .flatMap(
            name ->
                new File(name).isDirectory() ? casesIn(Path.of(name)).stream() : Stream.of(name))
        .map(this::readCase)
        .sorted(Comparator.comparingInt(each -> problem.cells(each.grid())))
        .toList();
  }

  /** A problem package keeps its cases under data, and invalid inputs elsewhere. */
  private static List<String> casesIn(Path folder) {
    boolean isPackage = Files.exists(folder.resolve("problem.yaml"));
    try (Stream<Path> tree = Files.walk(folder.resolve(isPackage ? "data" : "."))) {
      List<String> files =
          tree.filter(file -> String.valueOf(file.getFileName()).matches("[^.].*\\.in"))
              .map(file -> file.normalize().toString())
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw JudgeException.of("usage.no-case", FileErrors.name(folder));
      }
      return files;
    } catch (IOException error) {
      throw FileErrors.unreadable(folder, error);
    }
  }

  private TestCase<G> readCase(String file) {
    String name = file.equals("-") ? "stdin" : FileErrors.name(file);
    try (InputStream bytes = console.open(file)) {
      G grid = puzzle.readGrid(TextFiles.read(bytes));
      Optional<Message> illegal = problem.illegalReason(grid);
      if (illegal.isPresent()) {
        throw JudgeException.of("usage.illegal-case", name, illegal.get());
      }
      return TestCase.given(name, grid);
    } catch (ApiException error) {
      throw JudgeException.of("usage.no-grid", name, error.detail());
    } catch (IOException | InvalidPathException error) {
      throw FileErrors.unreadable(name, error);
    }
  }
}
