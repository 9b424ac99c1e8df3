package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.diagnose.Diagnosis.Tracing;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.diagnose.Trace.Kind;
import gridsolver.judge.game2048.SearchLog.NoTraceException;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.RunOutcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a program's bug in the boards that it prints on standard error.
 *
 * <p>The parent of a printed board is known only one level below the input. To see what the program
 * does to a deeper board, the tracer runs it again with that board as the input.
 */
final class Tracer {
  private static final int MAX_RUNS = 16;
  private static final int MAX_RANKED = 500;

  /** A deeper search has too many boards to print them all within the time limit. */
  private static final int MAX_MOVES_PRINTED_WHOLE = 5;

  /** A board, and the letters of the legal moves that lead to it from the failing case. */
  record Position(Board board, String path) {
    Position after(Move move) {
      return new Position(board.play(move), path + move.letter());
    }

    Stream<Position> next() {
      return Grids.MOVES.stream().map(this::after);
    }

    Cells cells() {
      return new Cells(board.toArray());
    }

    Trace claim(Kind kind, @Nullable Move move, List<Cells> printed, Calibration calibration) {
      String letter = move == null ? null : String.valueOf(move.letter());
      Cells expected = move == null || kind == Kind.EXTRA_MOVE ? null : after(move).cells();
      boolean unrestored = kind == Kind.MISSING_MOVE && !calibration.restores();
      return new Trace(
          kind, path, cells(), letter, expected, printed, calibration.rotates(), unrestored);
    }
  }

  private final Prober<Board> prober;
  private final int maxMoves;
  private final Position start;
  private final SearchLog log;
  private final Calibration calibration;

  /** The printed boards that legal moves reach through other printed boards, nearest first. */
  private final List<Position> reached = new ArrayList<>();

  private Tracer(Prober<Board> prober, int maxMoves) throws NoTraceException {
    this.prober = prober;
    this.maxMoves = maxMoves;
    start = new Position(prober.failure().grid(), "");
    Board control = Calibration.controlBoard(start.board.rows());
    calibration = Calibration.of(control, run(control));
    log = run(start.board);
    reached.add(start);
    Set<Board> seen = new HashSet<>(Set.of(start.board));
    for (int index = 0; index < reached.size(); index++) {
      Position from = reached.get(index);
      from.next()
          .filter(to -> to.path.length() <= maxMoves && seen.add(to.board) && log.shows(to.cells()))
          .forEach(reached::add);
    }
  }

  /** The trace of a wrong answer, or else why there is none and how to get one. */
  static Tracing trace(Prober<Board> prober, int maxMoves) {
    Message howTo = howToPrint(prober, maxMoves);
    if (prober.failure().run().errors().isBlank()) {
      return new Tracing(null, Message.of("game2048.hint.offer-trace", howTo));
    }
    try {
      Tracer tracer = new Tracer(prober, maxMoves);
      Trace trace = tracer.notKept().or(tracer::extraMove).or(tracer::badMove).orElse(null);
      return new Tracing(trace, trace == null ? tracer.whyNone() : null);
    } catch (NoTraceException unusable) {
      Message reason = Message.of(unusable.messageKey);
      return new Tracing(null, Message.of("game2048.hint.no-trace", reason, howTo));
    }
  }

  static Message howToPrint(Prober<Board> prober, int maxMoves) {
    String line = prober.program().traceStatement(maxMoves > MAX_MOVES_PRINTED_WHOLE).orElse("");
    String key = line.contains("=n,") ? "game2048.hint.paste-with-side" : "game2048.hint.paste";
    return line.isEmpty() ? Message.of("game2048.hint.print-boards") : Message.of(key, line);
  }

  private Message whyNone() {
    return calibration.mixesLines()
        ? Message.of("game2048.hint.not-one-move")
        : Message.of("game2048.hint.nothing-proved", log.deepestLevel(), maxMoves);
  }

  private SearchLog run(Board input) throws NoTraceException {
    return SearchLog.parse(prober.run(prober.problem().text(input)), new Cells(input.toArray()));
  }

  /** A board below the last level does not count: a correct program may print it and return. */
  private Optional<Trace> notKept() {
    long answer = prober.failure().expected();
    if (prober.failure().outcome() != RunOutcome.TOO_LOW || log.largestTile(maxMoves) < answer) {
      return Optional.empty();
    }
    return reached.stream()
        .filter(position -> position.board.largestTile() == answer && isPrintedAsIs(position))
        .findFirst()
        .map(position -> position.claim(Kind.NOT_KEPT, null, List.of(), calibration));
  }

  /** A tile above the answer needs an extra move, unless a wrong move made it within the limit. */
  private Optional<Trace> extraMove() {
    long answer = prober.failure().expected();
    long output = prober.failure().answer().orElseThrow();
    if (log.largestTile(maxMoves) > answer) {
      return Optional.empty();
    }
    for (Position from : reached) {
      for (Move move : Move.values()) {
        Position to = from.after(move);
        long tile = to.board.largestTile();
        if (tile > answer && tile <= output && isPrintedAsIs(to)) {
          return Optional.of(from.claim(Kind.EXTRA_MOVE, move, List.of(to.cells()), calibration));
        }
      }
    }
    return Optional.empty();
  }

  private boolean isPrintedAsIs(Position position) {
    Cells board = position.cells();
    return calibration.rotates()
        ? log.shows(board)
        : log.nodes().stream().anyMatch(node -> node.board().equals(board));
  }

  /** Prefers a finding that names its move. */
  private Optional<Trace> badMove() {
    Optional<Trace> unnamed = Optional.empty();
    for (Position position : suspects()) {
      Optional<Trace> trace = examine(position);
      if (trace.map(Trace::move).isPresent()) {
        return trace;
      }
      unnamed = unnamed.or(() -> trace);
    }
    return unnamed;
  }

  private Optional<Trace> examine(Position position) {
    try {
      SearchLog rerun = position.equals(start) ? log : run(position.board);
      return new FirstMoves(position, rerun, calibration).trace(maxMoves);
    } catch (NoTraceException provesNothing) {
      return Optional.empty();
    }
  }

  /** The boards on the way to the answer, then those with a legal result that was never printed. */
  private List<Position> suspects() {
    List<Position> way = new ArrayList<>(List.of(start));
    for (Move move : Solver.solve(start.board, maxMoves).moves()) {
      way.add(way.get(way.size() - 1).after(move));
    }
    Comparator<Position> incompleteFirst =
        Comparator.comparing(each -> each.next().map(Position::cells).allMatch(log::shows));
    return Stream.concat(way.stream(), reached.stream().limit(MAX_RANKED).sorted(incompleteFirst))
        .filter(each -> each.path.length() < maxMoves)
        .distinct()
        .limit(MAX_RUNS)
        .toList();
  }
}
