package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gridsolver.api.Action;
import gridsolver.api.ApiException;
import gridsolver.api.JsonLinesSolver;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.Request;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A request that reads from S3, writes to it, or both. Its options are defaults for its input.
 *
 * @param fingerprint text that is equal for two jobs only if they ask the same of an input
 * @param queued whether it came from the queue, where each later upload brings a job of its own
 * @param whole whether it takes as many runs as its lines need
 */
record Job<G>(
    Request<G> request,
    @Nullable S3Location input,
    String fingerprint,
    boolean queued,
    boolean whole) {

  /** Validates the event, and throws before anything is read or written. */
  static <G> Job<G> fromEvent(Puzzle<G> puzzle, Request<G> event, String json) {
    event.throwIfInvalid();
    Request<G> request = event.withOptions(event.options().without(Option.WHOLE));
    puzzle.check(request.action(), request.options());
    String named = request.input();
    S3Location input = named == null ? null : S3Location.parse("input", named);
    boolean whole = event.options().get(Option.WHOLE);
    if (whole && (input == null || request.output() == null)) {
      throw ApiException.invalid("whole is for a call with both input and output. Name both.");
    }
    Job<G> job = new Job<>(request, input, json, false, false);
    if (!job.readsLines()) {
      return job;
    }
    JsonLinesSolver.checkOptions(puzzle, request.options());
    return whole ? forObject(requireNonNull(input), request.options(), false, true) : job;
  }

  /** Solves an object. {@code whole} counts only for JSON Lines: nothing else can be split. */
  static <G> Job<G> forObject(S3Location input, Options options, boolean queued, boolean whole) {
    boolean splits = whole && JsonLinesSolver.isJsonLinesName(input.key());
    String terms = options.toStrings() + " " + splits + " " + input;
    return new Job<>(Request.of(Action.SOLVE, options, null, null), input, terms, queued, splits);
  }

  boolean readsLines() {
    return input != null
        && request.action() == Action.SOLVE
        && JsonLinesSolver.isJsonLinesName(input.key());
  }

  /** An id for this job and this version of its input. A repeated event has the same id. */
  String id(String inputEtag) {
    return digest(inputEtag + " " + fingerprint);
  }

  static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
  }
}
