package gridsolver.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The reply to generate. Only its JSON holds the solution, so only that solves the case. */
final class GeneratedCase<G> implements Answer {
  private final Puzzle<G> puzzle;
  private final String seed;
  private final String family;
  private final G grid;
  private final @Nullable Answer solution;

  GeneratedCase(
      Puzzle<G> puzzle, String seed, Options options, Format format, RequestLimits limits) {
    this.puzzle = puzzle;
    this.seed = seed;
    this.family = options.get(Option.FAMILY);
    this.grid = CaseGenerator.make(puzzle, seed, options, format, limits.replyLimit());
    this.solution =
        format == Format.JSON ? puzzle.answer(Action.SOLVE, grid, options, format, limits) : null;
  }

  @Override
  public boolean proven() {
    return solution == null || solution.proven();
  }

  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeStringField("seed", seed);
    json.writeStringField("family", family);
    json.writeStringField("text", text());
    // A larger grid, beside its text, could take the reply past what Lambda delivers.
    if (puzzle.isJudgeSize(grid)) {
      puzzle.writeGrid(grid, json);
    } else {
      json.writeNullField("grid");
    }
    requireNonNull(solution).writeField("solution", json);
  }

  @Override
  public String text() {
    return puzzle.judgeText(grid);
  }

  @Override
  public String svg() {
    return puzzle.unsolvedSvg(grid);
  }
}
