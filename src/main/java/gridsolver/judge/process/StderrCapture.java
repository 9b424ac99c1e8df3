package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A run's standard error. It is not judged, so too much of it only loses its middle: 16 KiB are
 * kept at each end. A search log is kept whole up to 8 MiB. A longer log loses its repeated entries
 * or, if it is still too long, all but 4 MiB at each end.
 */
final class StderrCapture {
  private static final int DEFAULT_BYTES_AT_EACH_END = 16 << 10;
  private static final int MAX_BYTES_AT_EACH_END = 4 << 20;

  /** A search of ten moves prints over a million boards, of which few differ. */
  private static final long MAX_SEARCH_LOG_BYTES = 512L << 20;

  private static final int MAX_DISTINCT_CHARS = 32 << 20;

  /** The word that starts each entry of a search's log. */
  private static final String ENTRY_START = "depth";

  /** Apple's {@code time} adds these after a signal, even when it reports to a file. */
  private static final Pattern TIME_MESSAGE =
      Pattern.compile(
          "(?:(?:time: c|C)ommand terminated abnormally\\.?\n|time: signal: Invalid argument\n)+\\z");

  final File file;
  private final boolean keepsAll;
  private final int bytesAtEachEnd;
  private byte[] head = {};
  private byte[] tail = {};
  private long length;

  StderrCapture(File file, RunLimits limits) {
    this.file = file;
    keepsAll = limits.keepsErrors();
    bytesAtEachEnd = keepsAll ? MAX_BYTES_AT_EACH_END : DEFAULT_BYTES_AT_EACH_END;
  }

  /**
   * Frees the disk; the program appends, so it goes on. What it writes at that very moment is lost,
   * and may be its last message, so this waits until space is short or the file is large.
   */
  void trim() throws IOException {
    long limit = keepsAll ? MAX_SEARCH_LOG_BYTES : 4L * MAX_BYTES_AT_EACH_END;
    long room = Math.min(file.getUsableSpace() / 16, limit);
    if (file.length() > Math.max(room, 2L * bytesAtEachEnd)) {
      drain();
    }
  }

  private void drain() throws IOException {
    try (RandomAccessFile log = new RandomAccessFile(file, "rw")) {
      long end = log.length();
      if (length == 0) {
        head = new byte[(int) Math.min(end, bytesAtEachEnd)];
        log.readFully(head);
      }
      int added = (int) Math.min(end - log.getFilePointer(), bytesAtEachEnd);
      int kept = Math.min(tail.length, bytesAtEachEnd - added);
      tail = Arrays.copyOf(Arrays.copyOfRange(tail, tail.length - kept, tail.length), kept + added);
      log.seek(end - added);
      log.readFully(tail, kept, added);
      log.setLength(0);
      length += end;
    }
  }

  /** To be called once, when the run is over. */
  String text() throws IOException {
    if (keepsAll && length == 0 && file.length() > 2L * bytesAtEachEnd) {
      Optional<String> distinct = distinctEntries();
      if (distinct.isPresent()) {
        return distinct.get();
      }
    }
    if (file.length() > 0) {
      drain();
    }
    String text = new String(head, UTF_8) + (isCut() ? "\n...\n" : "") + new String(tail, UTF_8);
    return TIME_MESSAGE.matcher(text).replaceFirst("");
  }

  /** The log without the entries that repeat an earlier one; empty if that is still too long. */
  private Optional<String> distinctEntries() throws IOException {
    Set<String> entries = new LinkedHashSet<>();
    long kept = 0;
    String rest = "";
    try (Reader log = new FileReader(file, UTF_8)) {
      char[] buffer = new char[1 << 20];
      for (int count = log.read(buffer); count >= 0; count = log.read(buffer)) {
        String text = rest + new String(buffer, 0, count);
        int start = 0;
        for (int end; (end = text.indexOf(ENTRY_START, start + 1)) >= 0; start = end) {
          kept += entries.add(text.substring(start, end)) ? end - start : 0;
        }
        rest = text.substring(start);
        if (kept > MAX_DISTINCT_CHARS || rest.length() > buffer.length) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(String.join("", entries) + rest);
  }

  boolean isCut() {
    return length > 2L * bytesAtEachEnd;
  }
}
