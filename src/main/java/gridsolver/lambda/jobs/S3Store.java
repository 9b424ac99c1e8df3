package gridsolver.lambda.jobs;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ChecksumAlgorithm;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.ObjectIdentifier;
import software.amazon.awssdk.services.s3.model.S3Error;
import software.amazon.awssdk.services.s3.model.S3Exception;

/**
 * The calls that jobs make to S3. An error that outlasts the SDK's retries is an internal problem.
 */
final class S3Store {
  static final int CONFLICT = 409;
  private static final int PRECONDITION_FAILED = 412;
  private static final int RANGE_NOT_SATISFIABLE = 416;
  private static final int MAX_DELETIONS = 1_000;

  /** Enough to show a byte-order mark, or gzip. */
  private static final int FIRST_BYTES = 4;

  private final S3Client s3 =
      S3Client.builder()
          .httpClientBuilder(UrlConnectionHttpClient.builder())
          // With Expect: 100-continue, this HTTP client reports a lost race as a network error.
          .serviceConfiguration(settings -> settings.expectContinueEnabled(false))
          // By default the SDK adds a checksum to each part, though their upload has declared none.
          // S3 is reported to refuse to complete such an upload.
          .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
          .build();

  S3Client client() {
    return s3;
  }

  /** The object's present version, or null if there is no such object. */
  @Nullable ObjectVersion head(S3Location address) {
    try {
      HeadObjectResponse object =
          s3.headObject(request -> request.bucket(address.bucket()).key(address.key()));
      return new ObjectVersion(object.eTag(), object.contentLength(), object.metadata());
    } catch (NoSuchKeyException missing) {
      return null;
    } catch (SdkException failure) {
      throw S3Errors.describe("look at", address, failure);
    }
  }

  /**
   * Copies an object to the temporary file; or only its first bytes, if it is larger than {@code
   * maxBytes}. It is copied before any of it is solved, because S3 closes a connection that stands
   * still.
   *
   * @return its version, or null if there is no such object
   */
  @Nullable ObjectVersion download(S3Location address, long maxBytes, TempFile file) {
    try (ResponseInputStream<GetObjectResponse> bytes =
        s3.getObject(request -> request.bucket(address.bucket()).key(address.key()))) {
      GetObjectResponse object = bytes.response();
      if (object.contentLength() > maxBytes) {
        file.rewrite().write(bytes.readNBytes(FIRST_BYTES));
        bytes.abort();
      } else {
        transfer(bytes, object.contentLength(), file.rewrite());
      }
      return new ObjectVersion(object.eTag(), object.contentLength(), object.metadata());
    } catch (NoSuchKeyException missing) {
      return null;
    } catch (SdkException | IOException failure) {
      throw S3Errors.describe("read", address, failure);
    }
  }

  /**
   * Reads a range. Returns null if the object is gone, or has another ETag.
   *
   * @param etag null for any
   */
  <T> @Nullable T read(ByteRange range, @Nullable String etag, IOFunction<InputStream, T> reading) {
    S3Location address = range.object();
    try (InputStream bytes =
        s3.getObject(
            request ->
                request
                    .bucket(address.bucket())
                    .key(address.key())
                    .range(range.toHeader())
                    .ifMatch(etag))) {
      return reading.apply(bytes);
    } catch (SdkException | IOException failure) {
      if (hasChanged(failure)) {
        return null;
      }
      throw S3Errors.describe("read", address, failure);
    }
  }

  /** Returns false where {@link #read} returns null. */
  boolean copy(ByteRange range, @Nullable String etag, OutputStream target) {
    return read(range, etag, bytes -> transfer(bytes, range.length(), target)) != null;
  }

  private static long transfer(InputStream bytes, long length, OutputStream target)
      throws IOException {
    // HttpURLConnection may end a broken download as if it were whole.
    if (bytes.transferTo(target) != length) {
      throw new EOFException("the download ended early");
    }
    return length;
  }

  /**
   * Writes an object in one request, so that it appears whole or not at all.
   *
   * @param expected the version to replace, or null to write only where there is no object
   * @return false, with nothing written, if the object is not as expected
   */
  boolean replace(
      S3Location address,
      @Nullable ObjectVersion expected,
      TempFile body,
      String contentType,
      Map<String, String> metadata)
      throws IOException {
    RequestBody bytes = RequestBody.fromContentProvider(body::read, body.size(), contentType);
    return writeIfExpected(
        address,
        () ->
            s3.putObject(
                request ->
                    request
                        .bucket(address.bucket())
                        .key(address.key())
                        .metadata(metadata)
                        .checksumAlgorithm(ChecksumAlgorithm.CRC32)
                        .ifNoneMatch(expected == null ? "*" : null)
                        .ifMatch(expected == null ? null : expected.etag()),
                bytes));
  }

  /** Makes a conditional write. Returns false if it lost to another write, or to a deletion. */
  static boolean writeIfExpected(S3Location address, Runnable write) {
    try {
      write.run();
      return true;
    } catch (SdkException | UncheckedIOException failure) {
      if (hasChanged(failure) || S3Errors.status(failure) == CONFLICT) {
        return false;
      }
      throw S3Errors.describe("write", address, failure);
    }
  }

  private static boolean hasChanged(Exception failure) {
    return S3Errors.status(failure) == PRECONDITION_FAILED
        || S3Errors.status(failure) == RANGE_NOT_SATISFIABLE
        || (failure instanceof S3Exception rejection
            && "NoSuchKey".equals(rejection.awsErrorDetails().errorCode()));
  }

  /** All of each object whose key starts with the folder's, in the order of their keys. */
  List<ByteRange> list(S3Location folder) {
    try {
      return s3
          .listObjectsV2Paginator(request -> request.bucket(folder.bucket()).prefix(folder.key()))
          .contents()
          .stream()
          .map(
              object ->
                  new ByteRange(new S3Location(folder.bucket(), object.key()), 0, object.size()))
          .toList();
    } catch (SdkException failure) {
      throw S3Errors.describe("list", folder, failure);
    }
  }

  /** Deletes objects of one bucket. A missing one is ignored. */
  void delete(List<S3Location> objects) {
    for (int from = 0; from < objects.size(); from += MAX_DELETIONS) {
      S3Location first = objects.get(from);
      List<ObjectIdentifier> keys =
          objects.subList(from, Math.min(objects.size(), from + MAX_DELETIONS)).stream()
              .map(object -> ObjectIdentifier.builder().key(object.key()).build())
              .toList();
      try {
        List<S3Error> errors =
            s3.deleteObjects(
                    request -> request.bucket(first.bucket()).delete(all -> all.objects(keys)))
                .errors();
        if (!errors.isEmpty()) {
          throw SdkException.create(errors.get(0).toString(), null);
        }
      } catch (SdkException failure) {
        throw S3Errors.describe("delete", first, failure);
      }
    }
  }
}
