package gridsolver.bench;

import gridsolver.game2048.Board;
import gridsolver.game2048.Family;
import gridsolver.game2048.PlainSearch;
import gridsolver.game2048.Solver;
import gridsolver.generate.JudgeText;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to solve one board, as a mean over seeded boards, beside the plain searches. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(Game2048Benchmark.BOARDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class Game2048Benchmark {
  static final int BOARDS = 8;

  @Param public Family family;

  @Param("20")
  public int side;

  private List<Board> boards;
  private List<SolveRequest> atFiveMoves;
  private List<SolveRequest> atTenMoves;

  @Setup
  public void makeBoards() {
    boards =
        LongStream.range(0, BOARDS).mapToObj(seed -> Board.of(family.tiles(side, seed))).toList();
    atFiveMoves = requests("5");
    atTenMoves = requests("10");
  }

  private List<SolveRequest> requests(String maxMoves) {
    return boards.stream()
        .map(board -> new SolveRequest("2048", JudgeText.of(board), "maxMoves", maxMoves))
        .toList();
  }

  @Benchmark
  public long fiveMovesSolver() {
    return sum(board -> Solver.solve(board, 5).answer());
  }

  @Benchmark
  public List<byte[]> fiveMovesRead() {
    return atFiveMoves.stream().map(SolveRequest::answer).toList();
  }

  @Benchmark
  public long fiveMovesExhaustive() {
    return sum(board -> PlainSearch.exhaustive(board, 5));
  }

  @Benchmark
  public long tenMovesSolver() {
    return sum(board -> Solver.solve(board, 10).answer());
  }

  @Benchmark
  public List<byte[]> tenMovesRead() {
    return atTenMoves.stream().map(SolveRequest::answer).toList();
  }

  @Benchmark
  public long tenMovesPruned() {
    return sum(board -> PlainSearch.pruned(board, 10));
  }

  private long sum(ToLongFunction<Board> solve) {
    long sum = 0;
    for (Board board : boards) {
      sum += solve.applyAsLong(board);
    }
    return sum;
  }
}
