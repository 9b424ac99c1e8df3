package gridsolver.lambda.jobs;

import gridsolver.api.JsonLinesSolver.Progress;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The folder of one execution's results so far: an object for each run, named for its first line. A
 * step may run twice, and stop at different lines. The first partial result to be stored counts, so
 * the partial results always fit end to end.
 */
record PartialResults(S3Store store, S3Location folder) {
  /**
   * The first run's partial result, which may be empty. The folder is open for as long as it is
   * there.
   */
  static final long FIRST = 0;

  private static final String NEXT_LINE = "next-line";

  @Nullable Progress find(long line) {
    ObjectVersion partial = store.head(address(line));
    return partial == null ? null : new Progress(partial.counts(), partial.number(NEXT_LINE));
  }

  /** Returns the progress of the partial result that counts, which may be another run's. */
  Progress add(long line, Progress progress, TempFile results) throws IOException {
    Map<String, String> metadata =
        ObjectVersion.metadataOf(progress.counts(), NEXT_LINE, Long.toString(progress.nextLine()));
    boolean isFirst = store.replace(address(line), null, results, JobResult.LINES_TYPE, metadata);
    Progress stored = isFirst ? progress : find(line);
    if (stored == null) {
      throw ResultWriter.concurrentChange(address(line));
    }
    return stored;
  }

  boolean areOpen() {
    return find(FIRST) != null;
  }

  /**
   * A run that stores a partial result after this finds the folder closed, and clears it itself.
   */
  void close() {
    store.delete(List.of(address(FIRST)));
  }

  void clear() {
    store.delete(store.list(folder).stream().map(ByteRange::object).toList());
  }

  /** S3 lists keys in the order of their text, which the padding makes the order of lines. */
  private S3Location address(long line) {
    return new S3Location(
        folder.bucket(), folder.key() + String.format(Locale.ROOT, "%012d", line));
  }
}
