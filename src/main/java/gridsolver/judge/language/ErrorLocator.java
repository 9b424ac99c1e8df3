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
import java.util.stream.Stream;

/**
 * Turns the output of a runtime, a sanitizer or a compiler into a hint with the user's own line.
 *
 * @param sources the user's files, by the names that messages give them
 */
record ErrorLocator(Language language, Map<String, Source> sources) {
  /** Keeps a library's file, whose path has a folder, from matching a user's file of its name. */
  static final String NAME_START = "(?<![\\w./\\\\-])(?:\\.[/\\\\])?";

  private static final int MAX_CHARS = 200;
  private static final String SANITIZER =
      "runtime error: (.*)|Assertion '?(.*failed)|ERROR: AddressSanitizer: ([\\w-]+)";
  private static final String WARNING =
      "^.*: warning: (.*) \\[-W(?:%suninitialized|aggressive-loop-opt.*)]";

  /** The matches of a multi-line pattern. An empty pattern has none. */
  static Stream<MatchResult> find(String pattern, String errors) {
    return pattern.isEmpty()
        ? Stream.empty()
        : Pattern.compile(pattern, Pattern.MULTILINE).matcher(errors).results();
  }

  /**
   * The last exception: any before it were caught, or are its cause. A stack or a heap can fill up
   * at any line, so those errors name none.
   */
  Optional<Message> exception(RunResult failure) {
    boolean isAnywhere = language.overflowedStack(failure) || language.filledHeap(failure);
    return find(language.setting("exception"), failure.errors())
        .reduce((earlier, later) -> later)
        .filter(thrown -> failure.ending() == Ending.EXITED && failure.exitCode() != 0)
        .map(
            thrown -> {
              boolean last = Boolean.parseBoolean(language.setting("innermost-last"));
              String trace =
                  last ? failure.errors().substring(0, thrown.start()) : from(failure, thrown);
              return hint(
                  "language.stopped", "language.stopped-at", thrown, isAnywhere ? "" : trace, last);
            });
  }

  Optional<Message> sanitizer(RunResult run) {
    return find(SANITIZER, run.errors())
        .findFirst()
        .map(
            report ->
                hint(
                    "language.sanitized",
                    "language.sanitized-at",
                    report,
                    language.overflowedStack(run) ? "" : from(run, report),
                    false));
  }

  /**
   * The first warning of a kind that changes an answer.
   *
   * @param orNoReturn whether a missing return counts. Correct programs have those too, so it
   *     counts only for a crash that no sanitizer can examine.
   */
  Optional<Message> warning(RunResult build, boolean orNoReturn) {
    return find(WARNING.formatted(orNoReturn ? "return-type|" : ""), build.errors())
        .findFirst()
        .map(
            warning ->
                hint("language.warned", "language.warned-at", warning, warning.group(), false));
  }

  private static String from(RunResult run, MatchResult match) {
    return run.errors().substring(run.errors().lastIndexOf('\n', match.start()) + 1);
  }

  /** The hint has the first or the last of the user's lines in the trace, if there is one. */
  private Message hint(
      String key, String locatedKey, MatchResult what, String trace, boolean last) {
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
        ? Message.of(key, firstGroup(what))
        : Message.of(locatedKey, firstGroup(what), found);
  }

  private static String firstGroup(MatchResult match) {
    int group = 1;
    while (match.group(group) == null) {
      group++;
    }
    return printable(match.group(group));
  }

  private static String printable(String text) {
    return Excerpt.printable(text.strip().replace('\t', ' '), MAX_CHARS);
  }
}
