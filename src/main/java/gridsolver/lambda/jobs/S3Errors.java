package gridsolver.lambda.jobs;

import gridsolver.api.ApiException;
import java.io.IOException;
import java.net.HttpURLConnection;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Describes an S3 error that remains after the SDK's retries, and what to do about it. */
final class S3Errors {
  private S3Errors() {}

  static int status(Exception failure) {
    return failure instanceof S3Exception rejection ? rejection.statusCode() : 0;
  }

  static ApiException describe(String verb, S3Location address, Exception failure) {
    return ApiException.internal(
        "Could not %s %s: %s. %s"
            .formatted(verb, address.printable(), failure.getMessage(), advice(failure)),
        failure);
  }

  private static String advice(Exception failure) {
    if (failure instanceof NoSuchBucketException) {
      return "There is no such bucket. Create it, or fix its name.";
    }
    if (status(failure) == HttpURLConnection.HTTP_MOVED_PERM) {
      return "The bucket is in another region. Use one in the function's own.";
    }
    if (status(failure) == HttpURLConnection.HTTP_FORBIDDEN) {
      return "The function's role needs s3:GetObject on input and output, s3:PutObject on output,"
          + " and s3:ListBucket; and for a long job, s3:AbortMultipartUpload and"
          + " s3:ListMultipartUploadParts on output. The stack allows only each puzzle's own prefixes.";
    }
    return isRetryable(failure) ? "It is safe to try again." : "It will fail until that is fixed.";
  }

  /** Whether S3 or the network failed, as opposed to S3 or the SDK rejecting the request. */
  private static boolean isRetryable(@Nullable Throwable failure) {
    if (failure instanceof S3Exception rejection) {
      return rejection.statusCode() >= HttpURLConnection.HTTP_INTERNAL_ERROR
          || rejection.isThrottlingException()
          || "RequestTimeout".equals(rejection.awsErrorDetails().errorCode());
    }
    return failure instanceof IOException || (failure != null && isRetryable(failure.getCause()));
  }
}
