package gridsolver.game2048;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A beam search, which finds a good path quickly for a solve that may run out of time. After each
 * move it keeps only the boards with the highest scores, so it proves nothing.
 */
final class BeamSearch {
  /** Limits a beam of the largest boards, with their successors, to 10 MB. */
  private static final int MAX_WIDTH = 512;

  /** Playing and scoring a board's four successors takes about as long as this many exact steps. */
  private static final int STEPS_PER_BOARD = 16;

  private BeamSearch() {}

  /**
   * A board, the path to it, its largest tile's rank and its score. The highest score sorts first.
   */
  record Node(Board board, long path, int rank, long score) implements Comparable<Node> {
    static Node of(Board board, long path) {
      int maxRank = 0;
      long score = 0;
      for (byte rank : board.ranks()) {
        maxRank = Math.max(maxRank, rank);
        // This grows as the game's own score does: each merge adds the tile that it makes.
        score += rank * Board.tileOf(rank);
      }
      return new Node(board, path, maxRank, score);
    }

    @Override
    public int compareTo(Node other) {
      return Long.compare(other.score, score);
    }
  }

  /**
   * Returns the first node with the largest tile found. It takes about as long as {@code steps}
   * exact steps.
   */
  static Node best(Board start, int maxMoves, long steps, SearchBudget budget) {
    long width = Math.min(MAX_WIDTH, 1 + steps / STEPS_PER_BOARD / maxMoves);
    Node best = Node.of(start, PackedPath.EMPTY);
    List<Node> beam = List.of(best);
    for (int depth = 0; depth < maxMoves; depth++) {
      List<Node> successors = new ArrayList<>();
      Set<Board> seen = new HashSet<>();
      for (Node parent : beam) {
        for (Move move : Move.values()) {
          if (!budget.tryStep()) {
            return best;
          }
          Board board = parent.board.play(move);
          if (!board.equals(parent.board) && seen.add(board)) {
            Node node = Node.of(board, PackedPath.append(parent.path, move));
            successors.add(node);
            best = node.rank > best.rank ? node : best;
          }
        }
      }
      Collections.sort(successors);
      beam = List.copyOf(successors.subList(0, (int) Math.min(width, successors.size())));
    }
    return best;
  }
}
