package gridsolver.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Makes the cases that generate's options ask for. */
public final class CaseGenerator {
  private CaseGenerator() {}

  /** The seed that the options give, or a random one. */
  public static String seed(Options options) {
    return options.has(Option.SEED)
        ? options.get(Option.SEED)
        : Long.toString(ThreadLocalRandom.current().nextLong() >>> 1, Character.MAX_RADIX);
  }

  /** The reply to generate. The case is solved only for JSON, which shows the solution. */
  static <G> Answer answer(
      Puzzle<G> puzzle, String seed, Options options, Format format, RequestLimits limits) {
    G grid = make(puzzle, seed, options, format, limits.replyLimit());
    Answer solution =
        format == Format.JSON ? puzzle.answer(Action.SOLVE, grid, options, format, limits) : null;
    return new GeneratedCase<>(puzzle, seed, options.get(Option.FAMILY), grid, solution);
  }

  private static <G> G make(
      Puzzle<G> puzzle, String seed, Options options, Format format, ReplyLimit cap) {
    String family = options.get(Option.FAMILY);
    if (!puzzle.families().contains(family)) {
      throw ApiException.invalid(
          "family is %s, but it must be one of %s."
              .formatted(Excerpt.of(family), String.join(", ", puzzle.families())));
    }
    try {
      return puzzle.generate(seed, options, format, cap);
    } catch (IllegalArgumentException failure) {
      // If the family supports these options, the failure is a bug.
      throw puzzle.canGenerate(options)
          ? failure
          : ApiException.invalid(String.valueOf(failure.getMessage()));
    }
  }

  /** Streams cases as JSON Lines that solve reads. Each line's {@code id} is its own seed. */
  public static <G> void writeLines(
      Puzzle<G> puzzle, String seed, int count, Options options, OutputStream lines)
      throws IOException {
    puzzle.check(Action.GENERATE, options);
    if (options.get(Option.FORMAT) != Format.JSON) {
      throw ApiException.invalid("Several cases are written only as JSON Lines. Leave format out.");
    }
    try {
      Options.NONE.with(Option.SEED, seed + "-" + count);
    } catch (ApiException tooLong) {
      throw tooLong.withHint("Each case adds its number to the seed, so give a shorter one.");
    }
    for (long number = 1; number <= count; number++) {
      String id = seed + "-" + number;
      G grid = make(puzzle, id, options, Format.JSON, ReplyLimit.FILE);
      JsonWritable line =
          json -> {
            json.writeStringField("id", id);
            puzzle.writeGrid(grid, json);
          };
      lines.write(line.toJson(ReplyLimit.FILE).toLine());
    }
  }

  private record GeneratedCase<G>(
      Puzzle<G> puzzle, String seed, String family, G grid, @Nullable Answer solution)
      implements Answer {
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
}
