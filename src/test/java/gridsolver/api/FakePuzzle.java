package gridsolver.api;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.game2048.BoardSyntax;
import gridsolver.game2048.Board;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A puzzle whose one cell is the seconds that its search needs, on a clock that only searches move.
 */
final class FakePuzzle extends Puzzle<Board> {
  final AtomicLong nanoClock = new AtomicLong();

  final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  FakePuzzle() {
    super(
        "fake",
        new BoardSyntax(),
        Map.of(Action.SOLVE, List.of(Option.TIME_LIMIT_MS), Action.GENERATE, List.of(Option.SEED)));
  }

  private record Search(boolean proven) implements Answer {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
      json.writeBooleanField("optimal", proven);
    }

    @Override
    public String text() {
      return "";
    }

    @Override
    public String svg() {
      return "";
    }
  }

  @Override
  protected Answer answer(
      Action action, Board board, Options options, Format format, RequestLimits limits) {
    threads.add(Thread.currentThread());
    long needed = Duration.ofSeconds(board.largestTile()).toNanos();
    long allowed = limits.atMost(options.timeLimit()).toNanos();
    nanoClock.addAndGet(Math.min(needed, allowed));
    return new Search(needed <= allowed);
  }

  @Override
  public List<String> families() {
    return List.of("random");
  }

  @Override
  protected boolean canGenerate(Options options) {
    return true;
  }

  @Override
  protected Board generate(String seed, Options options, Format format, ReplyLimit cap) {
    throw new IllegalArgumentException("a slip of ours");
  }

  @Override
  protected String judgeText(Board board) {
    return "";
  }

  @Override
  protected boolean isJudgeSize(Board board) {
    return false;
  }

  @Override
  protected void writeGrid(Board board, JsonGenerator json) {}

  @Override
  protected String unsolvedSvg(Board board) {
    return "";
  }
}
