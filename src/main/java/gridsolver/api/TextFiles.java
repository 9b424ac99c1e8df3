package gridsolver.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The text of a file or S3 object: UTF-8, or UTF-16 if its byte-order mark says so. */
public final class TextFiles {
  /** A text is in memory twice while it is read, and its grid needs room too. */
  private static final int HEAP_BYTES_PER_CHARACTER = 4;

  private TextFiles() {}

  public static BufferedReader reader(InputStream bytes) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    String charset = marked.hasBOM() ? marked.getBOMCharsetName() : UTF_8.name();
    return new BufferedReader(new InputStreamReader(marked, charset));
  }

  /** Reads a whole text, unless it is too large for the heap. */
  public static String read(InputStream bytes) throws IOException {
    long heap = Runtime.getRuntime().maxMemory();
    return read(bytes, Math.min(heap, Integer.MAX_VALUE * 2L) / HEAP_BYTES_PER_CHARACTER);
  }

  static String read(InputStream bytes, long maxLength) throws IOException {
    BufferedReader reader = reader(bytes);
    List<String> chunks = new ArrayList<>();
    char[] buffer = new char[1 << 16];
    long length = 0;
    for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
      length += count;
      if (length > maxLength) {
        throw ApiException.tooLarge(
            "The input has more than "
                + maxLength
                + " characters, which is the limit for this size of Java's heap."
                + " Send a grid within the puzzle's limits, or put many cases in JSON Lines."
                + " -Xmx raises the heap.");
      }
      chunks.add(new String(buffer, 0, count));
    }
    return String.join("", chunks);
  }
}
