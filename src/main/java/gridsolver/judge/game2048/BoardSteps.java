package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.generate.SeededRandom;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Shrinks boards, and makes fresh small ones. */
public record BoardSteps(int maxMoves) {
  /** A board with no longer side than this can be followed by hand. */
  private static final int HANDY_SIDE = 5;

  private static final int TRIES_PER_CELL = 8;

  public List<Supplier<Board>> smaller(Board board) {
    return BoardReductions.of(board);
  }

  /** Most are one side shorter, where a failure is likeliest; a third are two shorter. */
  public List<Supplier<Board>> standIns(Board board) {
    int side = Math.min(board.rows() - 1, HANDY_SIDE);
    return IntStream.range(0, side < 2 ? 0 : TRIES_PER_CELL * side * side)
        .<Supplier<Board>>mapToObj(
            index -> () -> fresh(index % 3 == 2 ? Math.max(2, side - 1) : side, index))
        .toList();
  }

  /** One of an endless run. Half are woven around a game, and half are low tiles strewn about. */
  public Board fresh(int side, int index) {
    SeededRandom random = new SeededRandom("fresh/" + side + "/" + index);
    if (random.nextBoolean()) {
      return TightBoards.find(random, side, random.between(Math.min(2, maxMoves), maxMoves), 4);
    }
    byte[] ranks = new byte[side * side];
    int topRank = random.between(1, 4);
    for (int tiles = random.between(1, 2 * ranks.length); tiles > 0; tiles--) {
      ranks[random.nextInt(ranks.length)] = (byte) random.between(1, topRank);
    }
    return new Tiles(side, ranks).toBoard();
  }
}
