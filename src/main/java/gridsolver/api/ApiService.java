package gridsolver.api;

import java.util.List;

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
    Answer answer;
    JsonWritable json;
    String randomSeed = null;
    if (request.action() == Action.GENERATE) {
      if (request.grid() != null) {
        throw ApiException.invalid("generate makes a grid and takes none. Send only its options.");
      }
      String seed = CaseGenerator.seed(options);
      randomSeed = options.has(Option.SEED) ? null : seed;
      answer = CaseGenerator.answer(puzzle, seed, options, format, limits);
      json = answer;
    } else {
      answer = puzzle.answer(request.action(), request.requireGrid(), options, format, limits);
      json = puzzle.withEcho(answer, request.requireGrid(), options);
    }
    ReplyBuffer body =
        format == Format.JSON
            ? json.toJson(limits.replyLimit())
            : new ReplyBuffer(limits.replyLimit())
                .append(format == Format.TEXT ? answer.text() : answer.svg());
    return new Reply(format, body, CaseCounts.oneSolved(answer.proven()), randomSeed);
  }
}
