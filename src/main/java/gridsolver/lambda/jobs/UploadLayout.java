package gridsolver.lambda.jobs;

import java.util.ArrayList;
import java.util.List;

/**
 * Lays objects of any size end to end as the parts of a multipart upload. S3 takes at most 10,000
 * parts, and each but the last must have 5 MiB. The same objects always give the same layout.
 */
final class UploadLayout {
  static final long MIN_PART_BYTES = 5L << 20;
  static final int MAX_PARTS = 10_000;

  /** S3 copies this much in seconds, so that a run can stop in time between two parts. */
  private static final long DEFAULT_COPY_BYTES = 256L << 20;

  private UploadLayout() {}

  /** Each part is a list of ranges. Most bytes of a large object get parts of their own. */
  static List<List<ByteRange>> of(List<ByteRange> objects) {
    long total = objects.stream().mapToLong(ByteRange::length).sum();
    long minBytes = Math.max(MIN_PART_BYTES, total / MAX_PARTS + 1);
    List<List<ByteRange>> parts = new ArrayList<>();
    List<ByteRange> part = new ArrayList<>();
    long filled = 0;
    for (ByteRange object : objects) {
      for (long start = object.start(); start < object.end(); ) {
        long room = filled == 0 ? Math.max(minBytes, DEFAULT_COPY_BYTES) : minBytes - filled;
        ByteRange range =
            new ByteRange(object.object(), start, Math.min(object.end(), start + room));
        part.add(range);
        filled += range.length();
        start = range.end();
        if (filled >= minBytes) {
          parts.add(part);
          part = new ArrayList<>();
          filled = 0;
        }
      }
    }
    if (filled > 0) {
      parts.add(part);
    }
    return parts;
  }
}
