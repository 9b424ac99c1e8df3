package gridsolver.judge.game2048;

import gridsolver.game2048.Move;
import gridsolver.judge.message.Message;
import java.util.List;

/** Converts between moves, their letters and their names. */
public final class MoveNames {
  private MoveNames() {}

  public static Message of(Move move) {
    return Message.forConstant("game2048.direction.", move);
  }

  static List<Move> parse(String letters) {
    return letters.chars().mapToObj(letter -> Move.of((char) letter)).toList();
  }

  /** Joins the moves' names with the message of this key. */
  static Message joined(List<Move> moves, String key) {
    return moves.stream().map(MoveNames::of).reduce((a, b) -> Message.of(key, a, b)).orElseThrow();
  }
}
