package gridsolver.api;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a JSON Lines text that are not blank. Unlike {@link java.io.BufferedReader}, it can
 * pass a line of any length without holding it.
 */
final class BoundedLineReader {
  /**
   * A line and its number in the file.
   *
   * @param text null if the line is too long
   */
  record Line(long number, @Nullable String text) {}

  private final Reader source;
  private final long fromLine;
  private final long maxLength;
  private final char[] buffer = new char[1 << 16];
  private int position;
  private int limit;
  private boolean followsCarriageReturn;
  private long nextNumber;

  /** Numbers the text's lines from {@code firstNumber}, and skips those before {@code fromLine}. */
  BoundedLineReader(Reader source, long firstNumber, long fromLine, long maxLength) {
    this.source = source;
    this.fromLine = fromLine;
    this.maxLength = maxLength;
    this.nextNumber = firstNumber;
  }

  /** Returns null after the last line. */
  @Nullable Line next() throws IOException {
    while (fill()) {
      if (followsCarriageReturn && buffer[position] == '\n') {
        followsCarriageReturn = false;
        position++;
        continue;
      }
      Line line = new Line(nextNumber++, readLine());
      String text = line.text();
      if (line.number() == 1 && text != null) {
        InvalidUtf8.rejectGzip(text);
      }
      if (line.number() >= fromLine && (text == null || !text.isBlank())) {
        return line;
      }
    }
    return null;
  }

  private @Nullable String readLine() throws IOException {
    List<String> chunks = new ArrayList<>();
    long length = 0;
    while (fill()) {
      int start = position;
      while (position < limit && buffer[position] != '\n' && buffer[position] != '\r') {
        position++;
      }
      length += position - start;
      if (length <= maxLength) {
        chunks.add(new String(buffer, start, position - start));
      }
      if (position < limit) {
        followsCarriageReturn = buffer[position++] == '\r';
        break;
      }
    }
    return length <= maxLength ? String.join("", chunks) : null;
  }

  /** Returns false at the end of the text. */
  private boolean fill() throws IOException {
    if (position == limit) {
      position = 0;
      limit = source.read(buffer);
    }
    return position < limit;
  }
}
