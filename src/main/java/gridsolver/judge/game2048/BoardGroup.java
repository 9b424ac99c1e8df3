package gridsolver.judge.game2048;

import gridsolver.judge.message.Message;
import gridsolver.judge.run.TestGroup;

/** What a board needs of a program. Only the last group has a side above 8. */
public enum BoardGroup implements TestGroup {
  /** No move makes a larger tile than the board starts with. */
  NO_MOVE(5),
  /** One move reaches the answer. */
  ONE_MOVE(5),
  /** The slide rule in full: gaps, runs of three and four, and no second merge. */
  SLIDES(30),
  /** Exactly the allowed number of moves, from boards that are put back between tries. */
  DEPTH(20),
  /** A search that cuts no way that could win. */
  PRUNING(20),
  /** Arrays, types and speed for sides up to 20. */
  LARGE(20);

  private final int points;

  BoardGroup(int points) {
    this.points = points;
  }

  @Override
  public Message title() {
    return Message.forConstant("game2048.group.", this);
  }

  @Override
  public int points() {
    return points;
  }
}
