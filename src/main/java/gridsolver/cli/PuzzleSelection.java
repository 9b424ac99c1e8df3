package gridsolver.cli;

import gridsolver.api.Action;
import gridsolver.api.Excerpt;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.message.JudgeException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a PUZZLE argument chose: a row of the table, and the options that go with it. */
record PuzzleSelection<G>(Puzzles.Entry<G> entry, Options options) {
  static final String HELP = "A puzzle's name or a problem's number; gridsolver --help lists them.";

  /** Reads a puzzle's name or a problem's number. */
  static PuzzleSelection<?> of(String name) {
    for (Puzzles.Entry<?> row : Puzzles.ALL) {
      if (row.puzzle().name().equals(name)) {
        return new PuzzleSelection<>(row, Options.NONE);
      }
      for (Puzzles.BaekjoonProblem contest : row.problems()) {
        if (name.equals(Integer.toString(contest.number()))) {
          return new PuzzleSelection<>(row, contest.options());
        }
      }
    }
    throw JudgeException.of("usage.no-such-puzzle", Excerpt.of(name), names());
  }

  /** Each puzzle's name, with its problems' numbers. */
  static String names() {
    StringJoiner names = new StringJoiner(", ");
    for (Puzzles.Entry<?> row : Puzzles.ALL) {
      StringJoiner numbers = new StringJoiner(", ", row.puzzle().name() + " (", ")");
      for (Puzzles.BaekjoonProblem contest : row.problems()) {
        numbers.add(Integer.toString(contest.number()));
      }
      names.add(numbers.toString());
    }
    return names.toString();
  }

  /** Adds the value of a flag, such as {@code maxMoves}, if it was given. */
  PuzzleSelection<G> with(String label, @Nullable String value) {
    if (value == null) {
      return this;
    }
    for (Option<?> option : puzzle().options(Action.SOLVE)) {
      if (option.label().equals(label)) {
        return new PuzzleSelection<>(entry, options.with(option, value));
      }
    }
    throw JudgeException.of(
        "usage.not-for-this-puzzle", puzzle().name(), ActionCommand.flag(label));
  }

  Puzzle<G> puzzle() {
    return entry.puzzle();
  }

  JudgedProblem<G> problem() {
    return entry.judgedProblem().apply(options);
  }

  /** The problem that has these options; else the puzzle's first, whose limits then hold. */
  Puzzles.BaekjoonProblem baekjoonProblem() {
    return entry.problems().stream()
        .filter(contest -> options.containsAll(contest.options()))
        .findFirst()
        .orElse(entry.problems().get(0));
  }
}
