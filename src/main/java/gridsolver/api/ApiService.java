package gridsolver.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a request. HTTP, direct invocations, jobs and the command line all come through here. */
public final class ApiService {
  private ApiService() {}

  /**
   * Answers a request, or throws its {@link ApiException}.
   *
   * @param usualFormat the format to use if the request names none and is no batch
   */
  public static <G> Reply answer(
      Puzzle<G> puzzle, Request<G> request, Format usualFormat, RequestLimits limits) {
    request.throwIfInvalid();
    Options options = request.options();
    puzzle.check(request.action(), options);
    List<Request<G>> cases = request.cases();
    if (cases != null) {
      if (request.action() != Action.SOLVE) {
        throw ApiException.invalid(
            "cases is only for solve. Send "
                + request.action().label()
                + " requests one at a time.");
      }
      return new BatchSolver<>(puzzle, cases, options, limits).solve();
    }
    Format format = options.get(Option.FORMAT, usualFormat);
    if (request.action() == Action.GENERATE) {
      if (request.grid() != null) {
        throw ApiException.invalid("generate makes a grid and takes none. Send only its options.");
      }
      String seed = CaseGenerator.seed(options);
      Answer answer = new GeneratedCase<>(puzzle, seed, options, format, limits);
      return reply(answer, answer, format, limits, options.has(Option.SEED) ? null : seed);
    }
    G grid = request.requireGrid();
    Answer answer = puzzle.answer(request.action(), grid, options, format, limits);
    return reply(answer, puzzle.withEcho(answer, grid, options), format, limits, null);
  }

  private static Reply reply(
      Answer answer,
      JsonWritable json,
      Format format,
      RequestLimits limits,
      @Nullable String randomSeed) {
    ReplyBuffer body =
        format == Format.JSON
            ? json.toJson(limits.replyLimit())
            : new ReplyBuffer(limits.replyLimit())
                .append(format == Format.TEXT ? answer.text() : answer.svg());
    return new Reply(format, body, CaseCounts.oneSolved(answer.proven()), randomSeed);
  }
}
