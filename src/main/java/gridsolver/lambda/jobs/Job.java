package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.boards.Game2048Puzzle;
import gridsolver.api.problem.Problem;
import gridsolver.api.problem.ProblemCode;
import gridsolver.api.request.Action;
import gridsolver.api.request.Options;
import gridsolver.api.request.Request;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A request that reads from S3, writes to it, or both.
 *
 * @param defaults the options for what neither the request nor its input sets
 * @param terms text that is equal for two jobs only if they ask the same of an input
 * @param queued whether it came from the queue, where each later upload brings a job of its own
 */
record Job<G>(
    Request<G> request, @Nullable S3Address input, Options defaults, String terms, boolean queued) {

  static <G> Job<G> direct(Request<G> request, String event) {
    try {
      String input = request.input();
      S3Address address = input == null ? null : S3Address.parse("input", input);
      return new Job<>(request, address, Options.NONE, event, false);
    } catch (Problem problem) {
      return new Job<>(bare(problem), null, Options.NONE, event, false);
    }
  }

  static <G> Job<G> queued(S3Address input, Options defaults) {
    String terms =
        defaults.get(Game2048Puzzle.MAX_MOVES) + " " + defaults.timeLimit() + " " + input;
    return new Job<>(bare(null), input, defaults, terms, true);
  }

  private static <G> Request<G> bare(@Nullable Problem problem) {
    return Request.of(Action.SOLVE, Options.NONE, null, problem);
  }

  /** Names this job on one version of its input. A repeated event gives the same name. */
  String id(String inputEtag) {
    return UUID.nameUUIDFromBytes((inputEtag + " " + terms).getBytes(UTF_8)).toString();
  }

  static Problem missing(S3Address input) {
    return new Problem(
        ProblemCode.NOT_FOUND,
        "There is no object " + input.printable() + ". Upload it, or fix the request's input.");
  }
}
