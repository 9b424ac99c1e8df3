package gridsolver.lambda.jobs;

import com.fasterxml.jackson.jr.ob.JSON;
import gridsolver.api.ApiException;
import gridsolver.api.CaseCounts;
import gridsolver.api.JsonWritable;
import gridsolver.api.ReplyLimit;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Tells the stack's owner how one invocation's jobs ended. Nobody else may be listening, so a
 * result with an error in it is a problem for the log. No detail quotes the input.
 */
record JobReporter(String namespace, String puzzle, PrintStream log, JobService.Call call) {
  /** Logs a problem that is not thrown. */
  void report(ApiException problem) {
    call.problems().accept(problem);
  }

  void reportOutcome(Job<?> job, JobOutcome outcome) throws IOException {
    JobResult written = outcome.written();
    if (written != null) {
      log.writeBytes(metrics(outcome.output(), written.counts()).toJson(ReplyLimit.FILE).toLine());
    }
    String place = outcome.output().printable();
    CaseCounts counts = outcome.counts();
    if (written != null && written.rejection() != null) {
      reportRejectedInput(job, written.rejection(), place);
    } else if (counts != null) {
      reportFailedCases(job, counts, place);
    }
  }

  /** {@code place} tells the reader of the log where to find the error's message. */
  void reportRejectedInput(Job<?> job, ApiException rejection, String place) {
    String line = rejection.line() > 0 ? " at line " + rejection.line() : "";
    report(
        new ApiException(
            rejection.code(),
            name(job) + " was rejected" + line + ". The cause is in " + place + "."));
  }

  void reportFailedCases(Job<?> job, CaseCounts counts, String place) {
    if (counts.failed() > 0) {
      report(
          ApiException.invalid(
              "%s has an error in %d of its %d cases. The causes are in %s."
                  .formatted(
                      name(job), counts.failed(), counts.solved() + counts.failed(), place)));
    }
  }

  /**
   * A log line in CloudWatch's embedded metric format. Each value of a dimension is billed as a
   * metric of its own, so the puzzle is the only one; the output is there to search the log by.
   */
  private JsonWritable metrics(S3Location output, CaseCounts counts) throws IOException {
    List<?> metrics =
        Stream.of("Solved", "Failed", "Unproven")
            .map(name -> Map.of("Name", name, "Unit", "Count"))
            .toList();
    Map<String, ?> directive =
        Map.of(
            "Namespace", namespace, "Dimensions", List.of(List.of("Puzzle")), "Metrics", metrics);
    String metadata =
        JSON.std.asString(
            Map.of(
                "Timestamp", System.currentTimeMillis(), "CloudWatchMetrics", List.of(directive)));
    return json -> {
      json.writeFieldName("_aws");
      json.writeRawValue(metadata);
      json.writeStringField("Puzzle", puzzle);
      json.writeNumberField("Solved", counts.solved());
      json.writeNumberField("Failed", counts.failed());
      json.writeNumberField("Unproven", counts.unproven());
      json.writeStringField("requestId", call.requestId());
      json.writeStringField("output", output.toString());
    };
  }

  private static String name(Job<?> job) {
    S3Location input = job.input();
    return input == null ? "The request" : input.printable();
  }
}
