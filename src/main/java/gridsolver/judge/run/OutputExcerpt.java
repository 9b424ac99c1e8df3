package gridsolver.judge.run;

import gridsolver.api.Excerpt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Makes a program's output short and harmless enough for a terminal. */
public final class OutputExcerpt {
  private static final int LINES_AT_EACH_END = 8;
  private static final int MAX_LINE_CHARS = 200;

  private OutputExcerpt() {}

  /** Keeps both ends, since Java names an exception in its first line and Python in its last. */
  public static String of(String text) {
    List<String> kept = new ArrayList<>();
    Deque<String> tail = new ArrayDeque<>();
    int leftOut = 0;
    for (Iterator<String> lines = text.stripTrailing().lines().iterator(); lines.hasNext(); ) {
      (kept.size() < LINES_AT_EACH_END ? kept : tail).add(lines.next());
      if (tail.size() > LINES_AT_EACH_END) {
        tail.removeFirst();
        leftOut++;
      }
    }
    if (leftOut > 0) {
      kept.add("... (+" + leftOut + ")");
    }
    kept.addAll(tail);
    kept.replaceAll(
        line -> Excerpt.printable(shorten(line).replace("\t", "    "), Integer.MAX_VALUE));
    return String.join("\n", kept);
  }

  private static String shorten(String line) {
    if (line.length() <= MAX_LINE_CHARS) {
      return line;
    }
    int half = MAX_LINE_CHARS / 2;
    return line.substring(0, half) + " ... " + line.substring(line.length() - half);
  }
}
