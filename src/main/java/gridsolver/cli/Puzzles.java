package gridsolver.cli;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.cli.serve.LocalFunction;
import gridsolver.game2048.Board;
import gridsolver.judge.Kit;
import gridsolver.judge.game2048.BoardClues;
import gridsolver.judge.game2048.BoardFigures;
import gridsolver.judge.game2048.BoardSteps;
import gridsolver.judge.game2048.BoardSubject;
import gridsolver.judge.zones.MapClues;
import gridsolver.judge.zones.MapFigures;
import gridsolver.judge.zones.MapSteps;
import gridsolver.judge.zones.MapSubject;
import gridsolver.lambda.Game2048Handler;
import gridsolver.lambda.SafeZonesHandler;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The one table of puzzles and of the judge's problems. A new puzzle adds a row. */
final class Puzzles {
  /**
   * One of the judge's problems.
   *
   * @param options what its number stands for, beside the puzzle
   */
  record BaekjoonProblem(int number, int memoryMb, Options options) {}

  /**
   * A puzzle, and its parts outside {@code api}.
   *
   * @param handler makes its handler, from the stream to log to
   * @param rules the options that change the problem, which check, grade and pack take
   * @param kit makes what the judge needs of it, from those options
   * @param contests the first is the one that the puzzle's name alone means
   */
  record Entry<G>(
      Puzzle<G> puzzle,
      Function<PrintStream, RequestStreamHandler> handler,
      List<Option<?>> rules,
      Function<Options, Kit<G>> kit,
      List<BaekjoonProblem> problems) {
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
              options -> boardKit(options.get(Game2048Puzzle.MAX_MOVES)),
              List.of(
                  new BaekjoonProblem(12100, 512, moves("5")),
                  new BaekjoonProblem(12094, 512, moves("10")))),
          new Entry<>(
              SafeZonesPuzzle.INSTANCE,
              SafeZonesHandler::new,
              List.of(),
              options ->
                  new Kit<>(new MapSubject(), new MapSteps(), new MapClues(), new MapFigures()),
              List.of(new BaekjoonProblem(16724, 256, Options.NONE))));

  private Puzzles() {}

  static Map<String, LocalFunction> functions(PrintStream log) {
    return ALL.stream()
        .collect(Collectors.toMap(entry -> entry.puzzle().name(), entry -> entry.function(log)));
  }

  private static Kit<Board> boardKit(int maxMoves) {
    BoardSubject subject = new BoardSubject(maxMoves);
    return new Kit<>(
        subject,
        new BoardSteps(maxMoves),
        new BoardClues(maxMoves),
        new BoardFigures(subject, maxMoves));
  }

  private static Options moves(String count) {
    return Options.NONE.with(Game2048Puzzle.MAX_MOVES, count);
  }
}
