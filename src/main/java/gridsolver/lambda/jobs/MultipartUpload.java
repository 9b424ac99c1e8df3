package gridsolver.lambda.jobs;

import gridsolver.api.RequestLimits;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Concatenates S3 objects atomically, over as many invocations as that takes. */
final class MultipartUpload implements AutoCloseable {
  static final long MIN_PART_BYTES = 5L << 20;
  static final int MAX_PARTS = 10_000;

  /** S3 copies this much in seconds, so that a run can stop in time between two parts. */
  private static final long DEFAULT_COPY_BYTES = 256L << 20;

  private final S3Store store;
  private final S3Client s3;
  private final S3Location target;
  private final List<CompletedPart> parts = new ArrayList<>();
  private final @Nullable String resumedId;
  private @Nullable String id;

  /** Takes over the upload that an earlier run left, if {@code id} names one. */
  MultipartUpload(S3Store store, S3Location target, @Nullable String id) {
    this.store = store;
    this.s3 = store.client();
    this.target = target;
    this.resumedId = id;
    this.id = id;
  }

  /** Sends the parts that are still missing, and at least one. Returns false if time ran out. */
  boolean send(List<ByteRange> objects, Map<String, String> metadata, RequestLimits limits)
      throws IOException {
    List<List<ByteRange>> layout = layOut(objects);
    try {
      if (id == null || !findParts()) {
        id =
            s3.createMultipartUpload(
                    request ->
                        request
                            .bucket(target.bucket())
                            .key(target.key())
                            .contentType(JobResult.LINES_TYPE)
                            .metadata(metadata))
                .uploadId();
      }
      while (parts.size() < layout.size()) {
        List<ByteRange> ranges = layout.get(parts.size());
        // S3 copies a range only from an object of more than 5 MB.
        boolean copies = ranges.size() == 1 && ranges.get(0).end() > MIN_PART_BYTES;
        add(copies ? copy(ranges.get(0)) : downloadAndUpload(ranges));
        if (limits.remaining().isZero()) {
          break;
        }
      }
      return parts.size() == layout.size();
    } catch (SdkException | UncheckedIOException failure) {
      throw S3Errors.describe("write", target, failure);
    }
  }

  /**
   * Lays objects of any size end to end as parts, each a list of ranges. S3 takes at most 10,000
   * parts, and each but the last must have 5 MiB. Most bytes of a large object get parts of their
   * own. The same objects always give the same layout.
   */
  static List<List<ByteRange>> layOut(List<ByteRange> objects) {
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

  /** Runs send the parts in order, so those that S3 has are the first ones. */
  private boolean findParts() {
    try {
      s3.listPartsPaginator(
              request -> request.bucket(target.bucket()).key(target.key()).uploadId(id))
          .parts()
          .forEach(part -> add(part.eTag()));
      return true;
    } catch (S3Exception failure) {
      throwUnlessGone(failure);
      return false;
    }
  }

  private void add(String etag) {
    parts.add(CompletedPart.builder().partNumber(parts.size() + 1).eTag(etag).build());
  }

  private String copy(ByteRange range) {
    return s3.uploadPartCopy(
            request ->
                request
                    .sourceBucket(range.object().bucket())
                    .sourceKey(range.object().key())
                    .copySourceRange(range.toHeader())
                    .destinationBucket(target.bucket())
                    .destinationKey(target.key())
                    .uploadId(id)
                    .partNumber(parts.size() + 1))
        .copyPartResult()
        .eTag();
  }

  private String downloadAndUpload(List<ByteRange> ranges) throws IOException {
    try (TempFile file = new TempFile()) {
      OutputStream bytes = file.rewrite();
      for (ByteRange range : ranges) {
        if (!store.copy(range, null, bytes)) {
          throw ResultWriter.concurrentChange(target);
        }
      }
      return s3.uploadPart(
              request ->
                  request
                      .bucket(target.bucket())
                      .key(target.key())
                      .uploadId(id)
                      .partNumber(parts.size() + 1),
              RequestBody.fromContentProvider(file::read, file.size(), JobResult.LINES_TYPE))
          .eTag();
    }
  }

  /** Makes the object appear, as {@link S3Store#replace} does. */
  boolean complete(@Nullable ObjectVersion expected) {
    return S3Store.writeIfExpected(
        target,
        () -> {
          try {
            s3.completeMultipartUpload(
                request ->
                    request
                        .bucket(target.bucket())
                        .key(target.key())
                        .uploadId(id)
                        .multipartUpload(upload -> upload.parts(parts))
                        .ifNoneMatch(expected == null ? "*" : null)
                        .ifMatch(expected == null ? null : expected.etag()));
          } catch (S3Exception failure) {
            if (failure.statusCode() != S3Store.CONFLICT) {
              throw failure;
            }
            // S3 requires a new upload after a 409. The state machine's retry of the step starts
            // one.
            abort();
            throw ResultWriter.concurrentChange(target);
          }
          id = null;
        });
  }

  /** Leaves the upload to a later run, and returns its id. */
  @Nullable String detach() {
    String left = id;
    id = null;
    return left;
  }

  /**
   * Keeps an earlier run's upload for the retry. Begun again, it would count as progress, and a
   * lasting error in a later part would never end the job.
   */
  @Override
  public void close() {
    if (!Objects.equals(id, resumedId)) {
      abort();
    }
  }

  /** Aborts an upload that is neither complete nor detached, since S3 bills for its parts. */
  void abort() {
    try {
      if (id != null) {
        s3.abortMultipartUpload(
            request -> request.bucket(target.bucket()).key(target.key()).uploadId(id));
        id = null;
      }
    } catch (S3Exception failure) {
      throwUnlessGone(failure);
    }
  }

  private void throwUnlessGone(S3Exception failure) {
    if (!"NoSuchUpload".equals(failure.awsErrorDetails().errorCode())) {
      throw S3Errors.describe("write", target, failure);
    }
  }
}
