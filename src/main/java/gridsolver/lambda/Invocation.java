package gridsolver.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Action;
import gridsolver.api.ApiException;
import gridsolver.api.CaseCounts;
import gridsolver.api.ErrorCode;
import gridsolver.api.JsonWritable;
import gridsolver.api.ReplyLimit;
import gridsolver.api.RequestLimits;
import gridsolver.lambda.jobs.JobService;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The clock and the log line of one invocation. The line holds no part of the request's grid. */
final class Invocation implements JsonWritable {
  // Kept back from the function's deadline, to write the reply: a quarter of its time, at most
  // this.
  private static final long MAX_RESERVE_MS = 1_500;
  // Lambda gives one vCPU for this much memory. It shows at least two cores whatever it gives.
  static final int MB_PER_VCPU = 1_769;
  // HotSpot calls itself an emulated client when it stops at C1, as Lambda has it do by default.
  private static final String COMPILER =
      System.getProperty("java.vm.info", "").contains("emulated-client") ? "C1" : "C2";

  private final long started = System.nanoTime();
  private final String puzzle;
  private final Context context;
  private String caller = "unknown";
  private String gatewayRequestId = "";
  private @Nullable Action action;
  private long readNanos;
  private long solveNanos;
  private int status;
  private CaseCounts counts = CaseCounts.NONE;
  private @Nullable ApiException problem;
  private final List<ApiException> handledErrors = new ArrayList<>();

  Invocation(String puzzle, Context context) {
    this.puzzle = puzzle;
    this.context = context;
  }

  /** Limits that let the reply leave before the function's deadline. */
  RequestLimits limits(ReplyLimit replyLimit) {
    long remaining = context.getRemainingTimeInMillis();
    Duration time = Duration.ofMillis(remaining - Math.min(remaining / 4, MAX_RESERVE_MS));
    return RequestLimits.of(time, replyLimit).withThreads(threads());
  }

  private int threads() {
    return Math.max(1, (context.getMemoryLimitInMB() + MB_PER_VCPU - 1) / MB_PER_VCPU);
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  void setCaller(String caller) {
    this.caller = caller;
  }

  void setHttpCaller(String requestId) {
    caller = "http";
    gatewayRequestId = requestId;
  }

  /** Notes that the request is read and checked. All later work counts as solving. */
  void recordRead(Action action) {
    this.action = action;
    readNanos = System.nanoTime() - started;
  }

  void recordAnswer(CaseCounts counts) {
    solveNanos = System.nanoTime() - started - readNanos;
    this.counts = counts;
  }

  void setStatus(int status) {
    this.status = status;
  }

  /** Notes a failure, and returns what the caller may see of it. */
  ApiException recordFailure(Throwable failure) {
    problem =
        failure instanceof ApiException known
            ? known
            : ApiException.internal(
                "The request failed because of an internal error. The function's log has the cause, under the request id "
                    + context.getAwsRequestId()
                    + ".",
                failure);
    counts = CaseCounts.ONE_FAILED;
    return problem;
  }

  /** A job's problems are logged with their details, so they quote no grid. */
  JobService.Call jobCall() {
    return new JobService.Call(
        context.getAwsRequestId(), limits(ReplyLimit.LAMBDA), handledErrors::add);
  }

  String serverTiming() {
    return "read;dur=" + milliseconds(readNanos) + ", solve;dur=" + milliseconds(solveNanos);
  }

  /** Goes straight to the stream: under JSON logging, Lambda's logger would nest it in a string. */
  void writeLog(PrintStream log) {
    log.writeBytes(toJson(ReplyLimit.FILE).toLine());
    log.flush();
  }

  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    List<ApiException> problems = new ArrayList<>(handledErrors);
    if (problem != null) {
      problems.add(0, problem);
    }
    json.writeStringField("level", problems.isEmpty() ? "INFO" : level(problems));
    json.writeStringField("requestId", context.getAwsRequestId());
    if (!gatewayRequestId.isEmpty()) {
      json.writeStringField("gatewayRequestId", gatewayRequestId);
    }
    json.writeStringField("puzzle", puzzle);
    json.writeStringField("caller", caller);
    json.writeStringField("action", action == null ? null : action.label());
    json.writeStringField("outcome", problems.isEmpty() ? "ok" : problems.get(0).code().label());
    if (status != 0) {
      json.writeNumberField("status", status);
    }
    json.writeNumberField("solved", counts.solved());
    json.writeNumberField("unproven", counts.unproven());
    json.writeNumberField("failed", counts.failed());
    json.writeFieldName("readMs");
    json.writeNumber(milliseconds(readNanos));
    json.writeFieldName("solveMs");
    json.writeNumber(milliseconds(solveNanos));
    json.writeNumberField("threads", threads());
    json.writeStringField("compiler", COMPILER);
    if (!problems.isEmpty()) {
      writeCauses(problems, json);
    }
  }

  private void writeCauses(List<ApiException> problems, JsonGenerator json) throws IOException {
    StringJoiner details = new StringJoiner(" ");
    StringWriter traces = new StringWriter();
    for (ApiException each : problems) {
      // Other details may quote the grid, and go to the caller. A queue has no caller.
      if (handledErrors.contains(each)
          || isInternal(each)
          || each.code() == ErrorCode.NOT_FOUND
          || caller.equals("sqs")) {
        details.add(each.detail());
      }
      if (each.getCause() != null || each.getSuppressed().length > 0) {
        each.printStackTrace(new PrintWriter(traces));
      }
    }
    if (details.length() > 0) {
      json.writeStringField("detail", details.toString());
    }
    if (!traces.getBuffer().isEmpty()) {
      json.writeStringField("stackTrace", traces.toString());
    }
  }

  private static String level(List<ApiException> problems) {
    return problems.stream().anyMatch(Invocation::isInternal) ? "ERROR" : "WARN";
  }

  /** An event's later failures are suppressed by its first. */
  private static boolean isInternal(Throwable failure) {
    return !(failure instanceof ApiException known)
        || known.code() == ErrorCode.INTERNAL
        || Arrays.stream(failure.getSuppressed()).anyMatch(Invocation::isInternal);
  }

  /** To four decimals, by hand: loading a formatter would add to the cold start. */
  private static String milliseconds(long nanos) {
    return nanos / 1_000_000 + "." + Long.toString(10_000 + nanos % 1_000_000 / 100).substring(1);
  }
}
