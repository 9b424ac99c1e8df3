package gridsolver.api;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Adapts one solver package to requests and replies.
 *
 * @param <G> the puzzle's grid: immutable, and checked once when it is read
 */
public abstract class Puzzle<G> {
  private final String name;
  private final RequestReader<G> requests;

  /** Takes the options of each action that the puzzle has. */
  protected Puzzle(String name, GridSyntax<G> syntax, Map<Action, List<Option<?>>> options) {
    this.name = name;
    this.requests = new RequestReader<>(syntax, new EnumMap<>(options));
  }

  /** The name in routes and commands. */
  public final String name() {
    return name;
  }

  public final RequestReader<G> requests() {
    return requests;
  }

  /** Reads the one grid of a body in any form that solve takes. */
  public final G readGrid(String body) {
    Request<G> request = requests.fromBody(body, Action.SOLVE, Options.NONE);
    request.throwIfInvalid();
    if (request.cases() != null) {
      throw ApiException.invalid(
          "This is a batch of cases, but one grid is needed here. Save each case in a file of its own.");
    }
    return request.requireGrid();
  }

  public final boolean has(Action action) {
    return requests.options().containsKey(action);
  }

  /** The options that the action takes: none if the puzzle lacks the action. */
  public final List<Option<?>> options(Action action) {
    return requests.options().getOrDefault(action, List.of());
  }

  /** Rejects an action that this puzzle lacks, and options that the action does not take. */
  public final void check(Action action, Options options) {
    if (!has(action)) {
      throw ApiException.invalid(
          name + " has no action " + action.label() + ". Use solve or generate.");
    }
    options.requireOnly(options(action), name + " " + action.label());
  }

  /** Adds the grid to solve's reply, if the options ask for that. */
  final JsonWritable withEcho(Answer answer, G grid, Options options) {
    return !options.get(Option.ECHO)
        ? answer
        : json -> {
          answer.writeFields(json);
          writeGrid(grid, json);
        };
  }

  /** The names of the families that generate can make. */
  public abstract List<String> families();

  /** Solves or plays, as far as the format shows. */
  protected abstract Answer answer(
      Action action, G grid, Options options, Format format, RequestLimits limits);

  /** Whether a known family has a case with these options. */
  protected abstract boolean canGenerate(Options options);

  /**
   * Makes a case of a known family.
   *
   * @throws IllegalArgumentException with a message for the caller, unless {@link #canGenerate}
   */
  protected abstract G generate(String seed, Options options, Format format, ReplyLimit cap);

  protected abstract String judgeText(G grid);

  /** Whether the judge's problems have grids this large. */
  protected abstract boolean isJudgeSize(G grid);

  /** Writes the field {@code grid}, in the form that requests take. */
  protected abstract void writeGrid(G grid, JsonGenerator json) throws IOException;

  /** The case as an image, without its solution. */
  protected abstract String unsolvedSvg(G grid);
}
