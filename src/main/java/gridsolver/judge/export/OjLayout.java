package gridsolver.judge.export;

import gridsolver.judge.JudgedProblem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The folder that online-judge-tools runs: NAME.in, NAME.out and a note. */
public final class OjLayout {
  /** It has no extension, since oj test refuses a folder with any but .in and .out. */
  public static final String NOTE = "README";

  private OjLayout() {}

  public static Pack pack(JudgedProblem<?> problem, String seed) {
    Map<String, String> files = new LinkedHashMap<>();
    StringBuilder note = new StringBuilder("# Tests for " + problem.title() + "\n\n");
    note.append("Each `NAME.in` is a program's input, and `NAME.out` is its answer.\n")
        .append(
            "With online-judge-tools, run them from this folder: `oj test -d . -c COMMAND`.\n\n")
        .append("| Case | Group | Size | Answer | What it is for |\n|---|---|---|---|---|\n");
    List<PackedCase> cases = PackedCase.all(problem, seed);
    for (PackedCase next : cases) {
      files.put(next.name() + ".in", next.input());
      files.put(next.name() + ".out", next.answer() + "\n");
      note.append(
          "| %s | %s | %s | %s | %s |\n"
              .formatted(next.name(), next.group(), next.size(), next.answer(), next.purpose()));
    }
    files.put(NOTE, note.toString());
    return new Pack(files, cases.size());
  }
}
