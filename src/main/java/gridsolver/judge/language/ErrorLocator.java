package gridsolver.judge.language;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what a runtime, a sanitizer or a compiler said, and finds the user's own line in it.
 *
 * @param sources the user's files, by the names that messages give them
 */
record ErrorLocator(ErrorPatterns complaints, Map<String, Source> sources) {
  /** Keeps a library's file, which has a folder, from passing for the user's of the same name. */
  static final String NAME_START = "(?<![\\w./\\\\-])(?:\\.[/\\\\])?";

  private static final int MOST_CHARS = 200;
  private static final String SANITIZER =
      "runtime error: (.*)|Assertion '?(.*failed)|ERROR: AddressSanitizer: ([\\w-]+)";
  private static final String WARNING =
      "^.*: warning: (.*) \\[-W(?:%suninitialized|aggressive-loop-opt.*)]";

  /** A full stack or heap gives way at any line, so none is named. */
  Optional<Message> exception(RunResult failure) {
    boolean isAnywhere = complaints.overflowed(failure) || complaints.filledHeap(failure);
    return complaints
        .thrown(failure)
        .filter(thrown -> failure.ending() == Ending.EXITED && failure.exitCode() != 0)
        .map(
            thrown -> {
              boolean last = complaints.innermostLast();
              String trace =
                  last ? failure.errors().substring(0, thrown.start()) : from(failure, thrown);
              return lead(
                  "language.stopped", "language.stopped-at", thrown, isAnywhere ? "" : trace, last);
            });
  }

  Optional<Message> sanitizer(RunResult run) {
    return ErrorPatterns.find(SANITIZER, run.errors())
        .findFirst()
        .map(
            report ->
                lead(
                    "language.sanitized",
                    "language.sanitized-at",
                    report,
                    complaints.overflowed(run) ? "" : from(run, report),
                    false));
  }

  /**
   * The first warning of a kind that changes an answer.
   *
   * @param orNoReturn whether a missing return counts. Right programs have those too, so it does
   *     only for a crash that no sanitizer can look into.
   */
  Optional<Message> warning(RunResult build, boolean orNoReturn) {
    return ErrorPatterns.find(WARNING.formatted(orNoReturn ? "return-type|" : ""), build.errors())
        .findFirst()
        .map(
            warning ->
                lead("language.warned", "language.warned-at", warning, warning.group(), false));
  }

  private static String from(RunResult run, MatchResult match) {
    return run.errors().substring(run.errors().lastIndexOf('\n', match.start()) + 1);
  }

  /** The lead has the first or the last of the user's lines in the trace, if there is one. */
  private Message lead(String plain, String placed, MatchResult what, String trace, boolean last) {
    String found = null;
    int foundAt = 0;
    for (Map.Entry<String, Source> file : sources.entrySet()) {
      String name = Pattern.quote(file.getKey()).replace("/", "\\E[/\\\\]\\Q");
      Matcher place =
          Pattern.compile(NAME_START + name + "(?::|\", line )([0-9]{1,9})").matcher(trace);
      while (place.find()) {
        if (found == null || (place.start() > foundAt) == last) {
          int number = Integer.parseInt(place.group(1));
          String line =
              file.getValue().text().lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
          found = file.getKey() + ":" + number + ": " + printable(line);
          foundAt = place.start();
        }
      }
    }
    return found == null
        ? Message.of(plain, firstGroup(what))
        : Message.of(placed, firstGroup(what), found);
  }

  private static String firstGroup(MatchResult match) {
    int group = 1;
    while (match.group(group) == null) {
      group++;
    }
    return printable(match.group(group));
  }

  private static String printable(String text) {
    return Excerpt.printable(text.strip().replace('\t', ' '), MOST_CHARS);
  }
}
