package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.judge.game2048.Tiles.LineRule;
import java.util.OptionalLong;

/**
 * Slips in moves up alone that even tight boards seldom show. A board that catches one catches it
 * in the other three directions when turned.
 */
enum OneDirectionBug {
  WRONG_END("merging from the wrong end"),
  ONE_MERGE("only one merge in a line"),
  MERGING_TWICE("merging twice"),
  NO_REPEAT("never repeating a move");

  final String description;

  OneDirectionBug(String description) {
    this.description = description;
  }

  OptionalLong answer(Board board, int maxMoves) {
    LineRule rule =
        switch (this) {
          case WRONG_END -> LineRules::fromTheFarEnd;
          case ONE_MERGE -> LineRules::mergingOnePair;
          case MERGING_TWICE -> LineRules::mergingOnward;
          case NO_REPEAT -> LineRules::correct;
        };
    return ExhaustiveSearch.largest(
        Tiles.of(board),
        maxMoves,
        (tiles, move) -> tiles.move(move, move == Move.UP ? rule : LineRules::correct),
        (barred, move) -> this == NO_REPEAT && move == Move.UP ? ExhaustiveSearch.bit(move) : 0);
  }
}
