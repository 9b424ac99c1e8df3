package gridsolver.judge.export;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.util.LinkedHashMap;
import java.util.Map;

/** The folder that online-judge-tools runs: NAME.in, NAME.out and a note. */
public final class OjLayout {
  /** It has no extension, since oj test rejects a folder with any but .in and .out. */
  public static final String NOTE = "README";

  private static final String NOTE_HEADER =
      """
      # Tests for %s

      Each `NAME.in` is a program's input, and `NAME.out` is its answer.
      With online-judge-tools, run them from this folder: `oj test -d . -c COMMAND`.

      | Case | Group | Size | Answer | What it is for |
      |---|---|---|---|---|
      """;

  private OjLayout() {}

  /** The contents by relative path. */
  public static <G> Map<String, String> pack(JudgedProblem<G> problem, String seed) {
    Map<String, String> files = new LinkedHashMap<>();
    StringBuilder note = new StringBuilder(NOTE_HEADER.formatted(problem.englishTitle()));
    for (var named : TestSuite.namedCases(problem, seed).entrySet()) {
      String name = named.getKey();
      TestCase<G> next = named.getValue();
      long answer = problem.answer(next.grid());
      files.put(name + ".in", problem.text(next.grid()));
      files.put(name + ".out", answer + "\n");
      note.append(
          "| %s | %s | %s | %s | %s |\n"
              .formatted(
                  name, next.group().id(), problem.size(next.grid()), answer, next.purpose()));
    }
    files.put(NOTE, note.toString());
    return files;
  }
}
