package gridsolver.cli;

import gridsolver.api.Puzzle;
import gridsolver.api.problem.Excerpt;
import gridsolver.api.request.Action;
import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import gridsolver.judge.Kit;
import gridsolver.message.Refusal;
import gridsolver.suite.Subject;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a PUZZLE argument chose: a row of the table, and the options that go with it. */
record Selection<G>(Puzzles.Row<G> row, Options options) {
  static final String HELP = "A puzzle's name or a problem's number; gridsolver --help lists them.";

  /** Reads a puzzle's name or a problem's number. */
  static Selection<?> of(String name) {
    for (Puzzles.Row<?> row : Puzzles.ALL) {
      if (row.puzzle().name().equals(name)) {
        return new Selection<>(row, Options.NONE);
      }
      for (Puzzles.Contest contest : row.contests()) {
        if (name.equals(Integer.toString(contest.number()))) {
          return new Selection<>(row, contest.options());
        }
      }
    }
    throw Refusal.of("usage.no-such-puzzle", Excerpt.of(name), names());
  }

  /** Each puzzle's name, with its problems' numbers. */
  static String names() {
    StringJoiner names = new StringJoiner(", ");
    for (Puzzles.Row<?> row : Puzzles.ALL) {
      StringJoiner numbers = new StringJoiner(", ", row.puzzle().name() + " (", ")");
      for (Puzzles.Contest contest : row.contests()) {
        numbers.add(Integer.toString(contest.number()));
      }
      names.add(numbers.toString());
    }
    return names.toString();
  }

  /** Adds the value of a flag, such as {@code maxMoves}, if it was given. */
  Selection<G> with(String label, @Nullable String value) {
    if (value == null) {
      return this;
    }
    for (Option<?> option : puzzle().options(Action.SOLVE)) {
      if (option.label().equals(label)) {
        return new Selection<>(row, options.with(option, value));
      }
    }
    throw Refusal.of("usage.not-for-this-puzzle", puzzle().name(), ActionCommand.flag(label));
  }

  Puzzle<G> puzzle() {
    return row.puzzle();
  }

  Subject<G> subject() {
    return kit().subject();
  }

  Kit<G> kit() {
    return row.kit().apply(options);
  }

  /** The problem that has these options; else the puzzle's first, whose limits then hold. */
  Puzzles.Contest contest() {
    return row.contests().stream()
        .filter(contest -> options.containsAll(contest.options()))
        .findFirst()
        .orElse(row.contests().get(0));
  }
}
