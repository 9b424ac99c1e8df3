package gridsolver.api;

import gridsolver.api.problem.Problem;
import gridsolver.api.reply.Reply;
import gridsolver.api.reply.ReplyBuffer;
import gridsolver.api.reply.Tally;
import gridsolver.api.request.Action;
import gridsolver.api.request.Format;
import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import gridsolver.api.request.Request;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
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
      return generate(puzzle, request, format, limits);
    }
    Answer answer = puzzle.answer(request.action(), request.requireGrid(), options, format, limits);
    return reply(answer, format, limits, null);
  }

  private static <G> Reply generate(
      Puzzle<G> puzzle, Request<G> request, Format format, Limits limits) {
    if (request.grid() != null) {
      throw Problem.invalid("generate makes a grid and takes none. Send only its options.");
    }
    boolean isSeeded = request.options().has(Option.SEED);
    String seed =
        isSeeded
            ? request.options().get(Option.SEED)
            : Long.toString(ThreadLocalRandom.current().nextLong() >>> 1, Character.MAX_RADIX);
    Answer answer = new GeneratedCase<>(puzzle, seed, request.options(), format, limits);
    return reply(answer, format, limits, isSeeded ? null : seed);
  }

  private static Reply reply(
      Answer answer, Format format, Limits limits, @Nullable String randomSeed) {
    ReplyBuffer body =
        format == Format.JSON
            ? answer.toJson(limits.replyCap())
            : new ReplyBuffer(limits.replyCap())
                .append(format == Format.TEXT ? answer.text() : answer.svg());
    return new Reply(format, body, Tally.oneSolved(answer.proven()), randomSeed);
  }
}
