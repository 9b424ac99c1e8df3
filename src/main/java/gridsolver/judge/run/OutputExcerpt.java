package gridsolver.judge.run;

import gridsolver.api.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Makes a program's output short and safe enough for a terminal. */
public final class OutputExcerpt {
  private static final int LINES_AT_EACH_END = 8;
  private static final int MAX_LINE_LENGTH = 205;

  private OutputExcerpt() {}

  /** Keeps both ends, since Java names an exception in its first line and Python in its last. */
  public static String of(String output) {
    String text = output.stripTrailing();
    long omitted = Math.max(0, text.lines().count() - 2 * LINES_AT_EACH_END);
    List<String> lines = new ArrayList<>(text.lines().limit(LINES_AT_EACH_END).toList());
    if (omitted > 0) {
      lines.add("... (+" + omitted + ")");
    }
    text.lines().skip(LINES_AT_EACH_END + omitted).forEach(lines::add);
    return lines.stream()
        .map(line -> StringUtils.abbreviateMiddle(line, " ... ", MAX_LINE_LENGTH))
        .map(line -> Excerpt.printable(line.replace("\t", "    "), Integer.MAX_VALUE))
        .collect(Collectors.joining("\n"));
  }
}
