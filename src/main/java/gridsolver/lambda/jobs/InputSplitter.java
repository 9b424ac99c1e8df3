package gridsolver.lambda.jobs;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * Cuts an object into parts of whole lines. It reads every byte, because a line's error names the
 * line's number. Lines end as for {@link java.io.BufferedReader}: at LF, CR, or CR LF.
 */
final class InputSplitter {
  /** Keeps an execution's data under Step Functions' limit of 256 KiB. */
  static final int MAX_PARTS = 1_000;

  /** A part ends at the first line break past its size, so its last line may add to this. */
  static final long MAX_PART_BYTES = 64L << 20;

  /** Equal parts take unequal times, so each concurrent invocation gets several. */
  private static final int PARTS_PER_SLOT = 4;

  private static final int BUFFER_BYTES = 1 << 16;

  private final ExecutionInput plan;
  private final long fromLine;
  private final long wantedParts;
  private final List<InputPart> parts = new ArrayList<>();
  private long line = 1;
  private long partStart;
  private long partLine = 1;
  private long partBytes;

  /** Leaves out the lines before {@code fromLine}, which must be one of the object's. */
  InputSplitter(ExecutionInput plan, long fromLine, int concurrency) {
    this.plan = plan;
    this.fromLine = fromLine;
    this.wantedParts = Math.min(MAX_PARTS, (long) PARTS_PER_SLOT * concurrency);
  }

  List<InputPart> split(InputStream object) throws IOException {
    TextEncoding encoding = plan.encoding();
    byte[] buffer = new byte[BUFFER_BYTES];
    int previous = 0;
    startLine(0);
    for (long offset = 0; offset < plan.size(); offset += buffer.length) {
      int length = (int) Math.min(buffer.length, plan.size() - offset);
      IOUtils.readFully(object, buffer, 0, length);
      for (int index = 0; index < length; index += encoding.width) {
        // Half a character at the end of a UTF-16 object may be a line too.
        int character = index + encoding.width > length ? 0 : encoding.asciiAt(buffer, index);
        if (previous == '\n' || (previous == '\r' && character != '\n')) {
          line++;
          startLine(offset + index);
        }
        previous = character;
        if (character > '\r') {
          index += plainBytes(buffer, index + encoding.width, length) & -encoding.width;
        }
      }
    }
    parts.add(InputPart.of(partStart, plan.size(), partLine));
    return parts;
  }

  /** Counts the bytes before the next one that may belong to a line break. The hot loop. */
  private static int plainBytes(byte[] buffer, int from, int length) {
    for (int index = from; index < length; index++) {
      if (buffer[index] <= '\r') {
        return index - from;
      }
    }
    return length - from;
  }

  private void startLine(long offset) {
    if (line == fromLine) {
      partBytes = Math.min(MAX_PART_BYTES, (plan.size() - offset) / wantedParts + 1);
    } else if (line > fromLine && offset - partStart >= partBytes) {
      parts.add(InputPart.of(partStart, offset, partLine));
    } else {
      return;
    }
    partStart = offset;
    partLine = line;
  }
}
