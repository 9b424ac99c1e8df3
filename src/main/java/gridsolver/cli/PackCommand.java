package gridsolver.cli;

import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.api.Options;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.export.KattisLayout;
import gridsolver.judge.export.OjLayout;
import gridsolver.judge.report.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pack",
    description = "Write a test suite, as NAME.in and NAME.out or as a package for another judge.",
    footer = {
      "%nExamples:",
      "  gridsolver pack 2048 test && oj test -c ./a.out",
      "  gridsolver pack 16724 safezones --layout kattis"
    })
final class PackCommand extends SuiteCommand {

  @Parameters(index = "1", paramLabel = "DIR", description = "The folder to write to or create.")
  Path folder;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "oj (default), or kattis for a package that Kattis and DOMjudge import.")
  String layout = "oj";

  @Option(names = "--force", description = "Replace files that have the pack's names.")
  boolean force;

  @Override
  <G> int run(Puzzles.Entry<G> entry, Options rules) {
    FileErrors.requireWritable(folder);
    JudgedProblem<G> problem = entry.judgedProblem().apply(rules);
    Map<String, String> files = pack(problem, rules);
    String name = FileErrors.name(folder);
    List<String> clashes =
        files.keySet().stream()
            .filter(file -> Files.exists(folder.resolve(file), LinkOption.NOFOLLOW_LINKS))
            .toList();
    if (!force && !clashes.isEmpty()) {
      String more = " and " + (clashes.size() - 1) + " more of the pack's names";
      throw ApiException.invalid(
          "%s already has %s%s, so nothing was written. Choose another folder, or add --force to replace."
              .formatted(name, clashes.get(0), clashes.size() == 1 ? "" : more));
    }
    try {
      AtomicFiles.write(folder, files);
    } catch (IOException error) {
      throw FileErrors.unwritable(folder, error);
    }
    String advice =
        layout.equals("oj")
            ? OjLayout.NOTE + " there says what each is for."
            : "Zip its contents for DOMjudge. Kattis needs a folder name of only a-z and 0-9.";
    int cases = problem.testCases(seed).size();
    main.console.out().println("Wrote %s cases to %s. %s".formatted(cases, name, advice));
    return ExitCode.DONE;
  }

  private Map<String, String> pack(JudgedProblem<?> problem, Options rules) {
    if (layout.equals("oj")) {
      return OjLayout.pack(problem, seed);
    }
    if (!layout.equals("kattis")) {
      throw ApiException.invalid("--layout is " + Excerpt.of(layout) + ". Use oj or kattis.");
    }
    Puzzles.BaekjoonProblem original = entry().baekjoonProblem(rules);
    if (!original.options().containsAll(rules)) {
      throw ApiException.invalid(
          "A kattis package needs a statement, and there is none for %s. Use %s without --max-moves."
              .formatted(problem.englishTitle(), Puzzles.names()));
    }
    return new KattisLayout(entry().name(), original.number(), original.memoryMb())
        .pack(problem, seed);
  }
}
