package gridsolver.cli;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import gridsolver.api.Excerpt;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.cli.serve.LocalFunction;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.game2048.Game2048Problem;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.zones.SafeZonesProblem;
import gridsolver.lambda.Game2048Handler;
import gridsolver.lambda.SafeZonesHandler;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The one table of puzzles and of the judge's problems. A new puzzle adds a row. */
final class Puzzles {
  /**
   * One of Baekjoon's problems.
   *
   * @param options the options that its number implies
   */
  record BaekjoonProblem(int number, int memoryMb, Options options) {}

  /**
   * A puzzle, and its parts outside {@code api}.
   *
   * @param handler makes its handler, from the stream to log to
   * @param rules the options that change the problem, which check, grade and pack take
   * @param judgedProblem makes what the judge needs of it, from those options
   * @param problems the first is the one that the puzzle's name alone means
   */
  record Entry<G>(
      Puzzle<G> puzzle,
      Function<PrintStream, RequestStreamHandler> handler,
      List<Option<?>> rules,
      Function<Options, JudgedProblem<G>> judgedProblem,
      List<BaekjoonProblem> problems) {
    String name() {
      return puzzle.name();
    }

    /** The options that a PUZZLE argument implies: none, unless it is a problem's number. */
    Options impliedOptions(String argument) {
      return numbered(argument).map(BaekjoonProblem::options).orElse(Options.NONE);
    }

    private Optional<BaekjoonProblem> numbered(String argument) {
      return problems.stream().filter(each -> argument.equals("" + each.number)).findFirst();
    }

    /** The problem that has these options; else the puzzle's first, whose limits then apply. */
    BaekjoonProblem baekjoonProblem(Options options) {
      return problems.stream()
          .filter(each -> options.containsAll(each.options))
          .findFirst()
          .orElse(problems.get(0));
    }

    LocalFunction function(PrintStream log) {
      return new LocalFunction(puzzle.name(), handler.apply(log));
    }
  }

  static final List<Entry<?>> ALL =
      List.of(
          new Entry<>(
              Game2048Puzzle.INSTANCE,
              Game2048Handler::new,
              List.of(Game2048Puzzle.MAX_MOVES),
              options -> new Game2048Problem(options.get(Game2048Puzzle.MAX_MOVES)),
              List.of(
                  new BaekjoonProblem(12100, 512, moves("5")),
                  new BaekjoonProblem(12094, 512, moves("10")))),
          new Entry<>(
              SafeZonesPuzzle.INSTANCE,
              SafeZonesHandler::new,
              List.of(),
              options -> new SafeZonesProblem(),
              List.of(new BaekjoonProblem(16724, 256, Options.NONE))));

  private Puzzles() {}

  /** Takes a puzzle's name or a problem's number. */
  static Entry<?> find(String argument) {
    return ALL.stream()
        .filter(entry -> entry.name().equals(argument) || entry.numbered(argument).isPresent())
        .findFirst()
        .orElseThrow(
            () -> JudgeException.of("usage.no-such-puzzle", Excerpt.of(argument), names()));
  }

  /** Each puzzle's name, with its problems' numbers. */
  static String names() {
    StringJoiner names = new StringJoiner(", ");
    for (Entry<?> entry : ALL) {
      StringJoiner numbers = new StringJoiner(", ", entry.name() + " (", ")");
      entry.problems.forEach(problem -> numbers.add(Integer.toString(problem.number)));
      names.add(numbers.toString());
    }
    return names.toString();
  }

  static Map<String, LocalFunction> functions(PrintStream log) {
    return ALL.stream().collect(Collectors.toMap(Entry::name, entry -> entry.function(log)));
  }

  private static Options moves(String count) {
    return Options.NONE.with(Game2048Puzzle.MAX_MOVES, count);
  }
}
