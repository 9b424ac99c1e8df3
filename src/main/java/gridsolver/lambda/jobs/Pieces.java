package gridsolver.lambda.jobs;

import gridsolver.api.JsonLines.Progress;
import gridsolver.lambda.jobs.ObjectStore.Version;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The folder of one execution's results so far: an object for each run, named for its first line. A
 * step may run twice, and stop at different lines. The first piece to be stored counts, so the
 * pieces always fit end to end.
 */
record Pieces(ObjectStore store, S3Address folder) {
  /** The first run's piece, which may be empty. The folder is open for as long as it is there. */
  static final long OPENING = 0;

  @Nullable Progress find(long line) {
    Version piece = store.head(address(line));
    return piece == null ? null : Metadata.progressOf(piece);
  }

  /** Returns the progress of the piece that counts, which may be another run's. */
  Progress add(long line, Progress progress, Spool results) throws IOException {
    boolean isFirst =
        store.replace(address(line), null, results, Result.LINES_TYPE, Metadata.ofPiece(progress));
    Progress stored = isFirst ? progress : find(line);
    if (stored == null) {
      throw Publisher.contended(address(line));
    }
    return stored;
  }

  /** In the order of their lines. */
  List<Span> list() {
    return store.list(folder);
  }

  boolean areOpen() {
    return find(OPENING) != null;
  }

  /** A run that stores a piece after this finds the folder closed, and clears it itself. */
  void close() {
    store.delete(List.of(address(OPENING)));
  }

  void clear() {
    store.delete(list().stream().map(Span::object).toList());
  }

  /** S3 lists keys in the order of their text. */
  private S3Address address(long line) {
    return new S3Address(folder.bucket(), folder.key() + String.format(Locale.ROOT, "%012d", line));
  }
}
