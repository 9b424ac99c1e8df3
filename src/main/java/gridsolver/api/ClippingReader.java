package gridsolver.api;

import java.io.IOException;
import java.io.Reader;

/** Drops the end of each line past a length, so that no line is ever held whole. */
final class ClippingReader extends Reader {
  private final Reader source;
  private final long keptLength;
  private long column;

  ClippingReader(Reader source, long keptLength) {
    this.source = source;
    this.keptLength = keptLength;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int end = offset;
    while (end == offset && length > 0) {
      int count = source.read(buffer, offset, length);
      if (count < 0) {
        return -1;
      }
      if (column + count
          <= keptLength) { // Nothing to drop, so only the last line's length matters.
        int lineStart = offset + count;
        while (lineStart > offset && !isBreak(buffer[lineStart - 1])) {
          lineStart--;
        }
        column = (lineStart == offset ? column : 0) + offset + count - lineStart;
        return count;
      }
      for (int index = offset; index < offset + count; index++) {
        char character = buffer[index];
        column = isBreak(character) ? 0 : column + 1;
        if (column <= keptLength) {
          buffer[end++] = character;
        }
      }
    }
    return end - offset;
  }

  private static boolean isBreak(char character) {
    return character == '\n' || character == '\r';
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
