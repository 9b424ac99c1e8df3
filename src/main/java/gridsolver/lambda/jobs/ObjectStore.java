package gridsolver.lambda.jobs;

import gridsolver.api.problem.Problem;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.S3Exception;

/**
 * The calls that jobs make to S3. A fault that outlasts the SDK's retries is an internal problem.
 */
final class ObjectStore {
  /** An object as it was at one moment. */
  record Version(String etag, long size, Map<String, String> metadata) {}

  private static final int MOVED = 301;
  private static final int FORBIDDEN = 403;
  private static final int CONFLICT = 409;
  private static final int PRECONDITION_FAILED = 412;
  private static final int SERVER_ERROR = 500;

  private final S3Client s3 =
      S3Client.builder()
          .httpClientBuilder(UrlConnectionHttpClient.builder())
          // With Expect: 100-continue, this HTTP client reports a lost race as a network fault.
          .serviceConfiguration(settings -> settings.expectContinueEnabled(false))
          .build();

  /** The object's present version, or null if there is no such object. */
  @Nullable Version head(S3Address address) {
    try {
      HeadObjectResponse object =
          s3.headObject(request -> request.bucket(address.bucket()).key(address.key()));
      return new Version(object.eTag(), object.contentLength(), object.metadata());
    } catch (NoSuchKeyException missing) {
      return null;
    } catch (SdkException failure) {
      throw fault("look at", address, failure);
    }
  }

  /**
   * Copies an object to the spool, unless it is larger than {@code maxBytes}. It is copied before
   * any of it is solved, because S3 closes a connection that stands still.
   *
   * @return its version, or null if there is no such object
   */
  @Nullable Version download(S3Address address, long maxBytes, Spool spool) {
    try (ResponseInputStream<GetObjectResponse> bytes =
        s3.getObject(request -> request.bucket(address.bucket()).key(address.key()))) {
      GetObjectResponse object = bytes.response();
      if (object.contentLength() > maxBytes) {
        bytes.abort();
      } else if (bytes.transferTo(spool.rewrite()) != object.contentLength()) {
        // HttpURLConnection may end a broken download as if it were whole.
        throw new EOFException("the download ended early");
      }
      return new Version(object.eTag(), object.contentLength(), object.metadata());
    } catch (NoSuchKeyException missing) {
      return null;
    } catch (SdkException | IOException failure) {
      throw fault("read", address, failure);
    }
  }

  /**
   * Writes an object in one request, so that it appears whole or not at all.
   *
   * @param expected the version to replace, or null to write only where there is no object
   * @return false, with nothing written, if the object is not as expected
   */
  boolean replace(
      S3Address address,
      @Nullable Version expected,
      Spool body,
      String contentType,
      Map<String, String> metadata)
      throws IOException {
    PutObjectRequest.Builder request =
        PutObjectRequest.builder().bucket(address.bucket()).key(address.key()).metadata(metadata);
    if (expected == null) {
      request.ifNoneMatch("*");
    } else {
      request.ifMatch(expected.etag());
    }
    try {
      s3.putObject(
          request.build(), RequestBody.fromContentProvider(body::read, body.size(), contentType));
      return true;
    } catch (NoSuchKeyException deleted) {
      return false;
    } catch (SdkException | UncheckedIOException failure) {
      if (status(failure) == PRECONDITION_FAILED || status(failure) == CONFLICT) {
        return false;
      }
      throw fault("write", address, failure);
    }
  }

  private static int status(Exception failure) {
    return failure instanceof S3Exception refusal ? refusal.statusCode() : 0;
  }

  private static Problem fault(String verb, S3Address address, Exception failure) {
    return Problem.internal(
        "Could not %s %s: %s. %s"
            .formatted(verb, address.printable(), failure.getMessage(), advice(failure)),
        failure);
  }

  private static String advice(Exception failure) {
    if (failure instanceof NoSuchBucketException) {
      return "There is no such bucket. Create it, or fix its name.";
    }
    if (status(failure) == MOVED) {
      return "The bucket is in another region. Use one in the function's own.";
    }
    if (status(failure) == FORBIDDEN) {
      return "The function's role needs s3:GetObject on input and output, s3:PutObject on output,"
          + " and s3:ListBucket. The stack allows only each puzzle's own prefixes.";
    }
    return mayPass(failure) ? "It is safe to try again." : "It will fail until that is fixed.";
  }

  /** Whether S3 or the network failed, as opposed to S3 or the SDK refusing the request. */
  private static boolean mayPass(@Nullable Throwable failure) {
    if (failure instanceof S3Exception refusal) {
      return refusal.statusCode() >= SERVER_ERROR
          || refusal.isThrottlingException()
          || "RequestTimeout".equals(refusal.awsErrorDetails().errorCode());
    }
    return failure instanceof IOException || (failure != null && mayPass(failure.getCause()));
  }
}
