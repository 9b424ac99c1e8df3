package gridsolver.api;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Request.CaseId;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The result of one case of a batch or a JSON Lines file: solve's reply, or an error.
 *
 * @param optionalItems how many of its answer's {@link Answer#optionalItems} it lists
 */
record CaseResult(ReplyBuffer json, CaseCounts counts, int optionalItems) {
  /** Solves a case whose options already include the outer ones. Throws its problem, if any. */
  static <G> CaseResult solve(
      Puzzle<G> puzzle, Request<G> request, RequestLimits limits, int maxOptionalItems) {
    request.throwIfInvalid();
    checkOptions(puzzle, request.options());
    Answer full =
        puzzle.answer(Action.SOLVE, request.requireGrid(), request.options(), Format.JSON, limits);
    Answer answer =
        full.optionalItems() > maxOptionalItems ? full.withOptionalItems(maxOptionalItems) : full;
    JsonWritable fields = puzzle.withEcho(answer, request.requireGrid(), request.options());
    JsonWritable result =
        json -> {
          writeId(request.id(), json);
          fields.writeFields(json);
        };
    return new CaseResult(
        result.toJson(limits.replyLimit()),
        CaseCounts.oneSolved(answer.proven()),
        answer.optionalItems());
  }

  /**
   * An error in a case's place.
   *
   * @param inputLine the case's line in a JSON Lines file, or 0 in a batch
   */
  static CaseResult failed(@Nullable CaseId id, ApiException problem, long inputLine) {
    JsonWritable result =
        json -> {
          writeId(id, json);
          if (inputLine > 0) {
            json.writeNumberField("inputLine", inputLine);
          }
          problem.writeField("error", json);
        };
    return new CaseResult(result.toJson(ReplyLimit.FILE), CaseCounts.ONE_FAILED, 0);
  }

  static void checkOptions(Puzzle<?> puzzle, Options options) {
    puzzle.check(Action.SOLVE, options);
    if (options.get(Option.FORMAT) != Format.JSON) {
      throw ApiException.invalid(
          "A batch is answered only in json. Leave format out, or send the cases one at a time.");
    }
  }

  private static void writeId(@Nullable CaseId id, JsonGenerator json) throws IOException {
    if (id == null) {
      return;
    }
    json.writeFieldName("id");
    if (id.isString()) {
      json.writeString(id.text());
    } else {
      json.writeRawValue(id.text());
    }
  }
}
