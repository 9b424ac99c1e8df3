package gridsolver.api;

import gridsolver.api.problem.Problem;
import gridsolver.api.reply.JsonObject;
import gridsolver.api.reply.Reply;
import gridsolver.api.reply.ReplyBuffer;
import gridsolver.api.reply.Tally;
import gridsolver.api.request.Action;
import gridsolver.api.request.Format;
import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import gridsolver.api.request.Request;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a request. HTTP, direct invocations, jobs and the command line all come through here. */
public final class Service {
  private Service() {}

  /**
   * Answers a request, or throws its {@link Problem}.
   *
   * @param usualFormat the format to use if the request names none and is no batch
   */
  public static <G> Reply answer(
      Puzzle<G> puzzle, Request<G> request, Format usualFormat, Limits limits) {
    request.throwIfFaulty();
    Options options = request.options();
    puzzle.check(request.action(), options);
    List<Request<G>> cases = request.cases();
    if (cases != null) {
      if (request.action() != Action.SOLVE) {
        throw Problem.invalid(
            "cases is only for solve. Send "
                + request.action().label()
                + " requests one at a time.");
      }
      return new Batch<>(puzzle, cases, options, limits).solve();
    }
    Format format = options.get(Option.FORMAT, usualFormat);
    if (request.action() == Action.GENERATE) {
      if (request.grid() != null) {
        throw Problem.invalid("generate makes a grid and takes none. Send only its options.");
      }
      String seed = Generator.seed(options);
      Answer answer = new GeneratedCase<>(puzzle, seed, options, format, limits);
      return reply(answer, answer, format, limits, options.has(Option.SEED) ? null : seed);
    }
    G grid = request.requireGrid();
    Answer answer = puzzle.answer(request.action(), grid, options, format, limits);
    return reply(answer, puzzle.withEcho(answer, grid, options), format, limits, null);
  }

  private static Reply reply(
      Answer answer, JsonObject json, Format format, Limits limits, @Nullable String randomSeed) {
    ReplyBuffer body =
        format == Format.JSON
            ? json.toJson(limits.replyCap())
            : new ReplyBuffer(limits.replyCap())
                .append(format == Format.TEXT ? answer.text() : answer.svg());
    return new Reply(format, body, Tally.oneSolved(answer.proven()), randomSeed);
  }
}
