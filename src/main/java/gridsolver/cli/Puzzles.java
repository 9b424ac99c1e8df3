package gridsolver.cli;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import gridsolver.api.Puzzle;
import gridsolver.api.boards.Game2048Puzzle;
import gridsolver.api.maps.SafeZonesPuzzle;
import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import gridsolver.check.boards.BoardSteps;
import gridsolver.check.maps.MapSteps;
import gridsolver.explain.boards.BoardClues;
import gridsolver.explain.maps.MapClues;
import gridsolver.game2048.Board;
import gridsolver.judge.Kit;
import gridsolver.lambda.Game2048Handler;
import gridsolver.lambda.SafeZonesHandler;
import gridsolver.report.boards.BoardFigures;
import gridsolver.report.maps.MapFigures;
import gridsolver.suite.boards.BoardSubject;
import gridsolver.suite.maps.MapSubject;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Function;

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
      List<BaekjoonProblem> problems) {}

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
