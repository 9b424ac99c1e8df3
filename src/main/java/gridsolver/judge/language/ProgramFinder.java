package gridsolver.judge.language;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells programs from their modules and tests. When in doubt a file is a program: an extra row in
 * the results costs nobody a score.
 */
public final class ProgramFinder {
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "(?i)scanf|\\bw?cin\\b|stdin|System\\.in\\b|FileDescriptor\\.in\\b|input\\b|\\bf?get(c|s|char)(\\b|_)|readl|\\b(read|open|readFile\\w*)\\s*\\(\\s*0");

  private static final Pattern TEST_NAME =
      Pattern.compile(
          "((^|/)(conftest|stress|bench|Test[A-Z])|(^|[/_.-])(?i:tests?|spec)[0-9]*[_.-]|Tests?\\.)[^/]*$|(^|/)(?i:tests?|spec)/");

  private static final Pattern TEST_TOOL =
      Pattern.compile("unittest|pytest|def test_|subprocess|junit|gtest|child_process|node:test");

  private ProgramFinder() {}

  /** Takes each source file with the files that it uses. */
  public static List<Sources> programs(List<Sources> all) {
    List<Sources> runnable =
        all.stream()
            .filter(each -> !isTest(each))
            .filter(each -> (each.hasEntry() && !each.main().text().isBlank()) || readsInput(each))
            .toList();
    Set<String> modules = modules(runnable);
    return runnable.stream()
        .filter(
            each ->
                !modules.contains(each.main().location())
                    || (each.main().runsAlone() && readsInput(each)))
        .toList();
  }

  /**
   * The files that another uses. Where two use each other, a use counts only from a file that runs
   * alone.
   */
  public static Set<String> modules(List<Sources> all) {
    Map<String, List<String>> uses = new HashMap<>();
    all.forEach(
        each ->
            uses.put(each.main().location(), each.parts().stream().map(Source::location).toList()));
    Set<String> modules = new HashSet<>();
    for (Sources user : all) {
      for (Source part : user.parts()) {
        if (user.main().runsAlone()
            || !uses.getOrDefault(part.location(), List.of()).contains(user.main().location())) {
          modules.add(part.location());
        }
      }
    }
    return modules;
  }

  /**
   * For one learner's folder. Identical copies count as one. A script that reads no input, is named
   * like a test or only drives another program is dropped if another program remains.
   */
  public static List<Sources> mostLikely(List<Sources> programs) {
    List<Sources> left = prefer(programs, each -> each.hasEntry() && readsInput(each));
    left = prefer(left, each -> !TEST_NAME.matcher(each.main().path()).find());
    left = prefer(left, each -> !drivesAnother(each));
    Set<Object> seen = new HashSet<>();
    return left.stream()
        .sorted(Comparator.comparingInt(each -> each.main().path().length()))
        .filter(each -> seen.add(List.of(each.language(), List.copyOf(each.sha256().values()))))
        .toList();
  }

  /** A program in a folder may not borrow a whole program from outside that folder. */
  public static boolean mayUse(Source main, Source file) {
    return !main.path().contains("/")
        || SourcePaths.sharedDepth(main.path(), file.path()) > 0
        || !(file.runsAlone() && readsInput(file));
  }

  /** The name is not enough: a solution may well be called coding_test.py. */
  private static boolean isTest(Sources program) {
    Source main = program.main();
    return TEST_NAME.matcher(main.path()).find()
        && (!readsInput(program)
            || TEST_TOOL.matcher(main.text()).find()
            || (!readsInput(main) && main.text().contains("assert"))
            || drivesAnother(program));
  }

  private static boolean drivesAnother(Sources program) {
    return program.parts().stream().anyMatch(part -> part.runsAlone() && readsInput(part));
  }

  private static List<Sources> prefer(List<Sources> all, Predicate<Sources> rule) {
    return all.stream().anyMatch(rule) ? all.stream().filter(rule).toList() : all;
  }

  private static boolean readsInput(Sources program) {
    return program.files().stream().anyMatch(ProgramFinder::readsInput);
  }

  private static boolean readsInput(Source file) {
    return READS_INPUT.matcher(file.text()).find();
  }
}
