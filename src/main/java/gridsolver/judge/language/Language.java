package gridsolver.judge.language;

import gridsolver.judge.process.RunLimits;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * All that the judge knows of a language. A new one adds a row to {@link Languages}.
 *
 * @param syntax reads and copies its files
 */
public record Language(
    String name,
    List<String> endings,
    Leeway leeway,
    Toolchain toolchain,
    BuildCommand recipe,
    SourceSyntax syntax,
    ErrorPatterns complaints,
    LanguageHints hints) {

  /** How far the old judge widened a problem's limits for a language. */
  record Leeway(int timeFactor, int moreSeconds, int memoryFactor, int moreMb) {}

  /** Every problem's limit of CPU time. */
  private static final Duration CPU_TIME = Duration.ofSeconds(1);

  public static List<Language> all() {
    return Languages.ALL;
  }

  public static Optional<Language> of(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return Languages.ALL.stream()
        .filter(row -> row.endings.stream().anyMatch(name::endsWith))
        .findFirst();
  }

  /** Every ending, as a list for a message. */
  public static String allEndings() {
    return Languages.ALL.stream()
        .flatMap(row -> row.endings.stream())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  /** The limits of a problem that has this much memory, widened for the language. */
  public RunLimits allowance(int memoryMb, Duration wall) {
    return RunLimits.strict(
        wall,
        CPU_TIME.multipliedBy(leeway.timeFactor).plusSeconds(leeway.moreSeconds),
        (long) memoryMb * leeway.memoryFactor + leeway.moreMb);
  }
}
