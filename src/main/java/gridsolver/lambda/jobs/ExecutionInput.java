package gridsolver.lambda.jobs;

import gridsolver.api.Action;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import java.util.Map;

/**
 * A job that outlasts one run, as its execution carries it from step to step.
 *
 * @param name the name of the execution, and of the folder of its {@link PartialResults}
 * @param etag the version of the input that it solves
 */
public record ExecutionInput(
    String name,
    S3Location input,
    S3Location output,
    String etag,
    long size,
    TextEncoding encoding,
    Map<String, String> options,
    boolean queued) {

  <G> Job<G> job(Puzzle<G> puzzle) {
    Options given = Options.NONE;
    for (Option<?> option : puzzle.options(Action.SOLVE)) {
      given = given.with(option, options.get(option.label()));
    }
    return Job.forObject(input, given, queued, true);
  }
}
