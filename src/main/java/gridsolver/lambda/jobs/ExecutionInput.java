package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import gridsolver.api.Action;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.lambda.jobs.S3Store.ObjectVersion;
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

  static ExecutionInput of(
      String name, Job<?> job, S3Location output, ObjectVersion source, TextEncoding encoding) {
    return new ExecutionInput(
        name,
        requireNonNull(job.input()),
        output,
        source.etag(),
        source.size(),
        encoding,
        job.request().options().toStrings(),
        job.queued());
  }

  <G> Job<G> job(Puzzle<G> puzzle) {
    Options given = Options.NONE;
    for (Option<?> option : puzzle.options(Action.SOLVE)) {
      given = given.with(option, options.get(option.label()));
    }
    return Job.forObject(input, given, queued, true);
  }
}
