package gridsolver.generate;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.TrackedBoard.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Natural-looking boards that meet the proof in {@link DeepBoards}.
 *
 * <p>An attempt scatters small tiles, calls one the runner, and plays random moves. Before each
 * move it picks a tile in line with the runner, and raises the starting tiles behind that one until
 * it equals the runner. Raising can upset an earlier move, so the board is checked, not trusted.
 *
 * <p>An opening is the stretch of a row where the runner starts: {@code #} is a tile of the
 * runner's value, and {@code .} an empty cell or the wall. The first {@code #} is the runner. If
 * there are more, the first move is to the left and merges them.
 */
final class ScatteredChainBoard {
  static final String ANY_OPENING = "#";

  /** About one attempt in 300 succeeds at the hardest, which is 11 moves at size 5. */
  private static final int ATTEMPTS = 4000;

  private static final List<Move> MOVES = List.of(Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT);
  private static final int EMPTY = Integer.MIN_VALUE;

  /** So many values that tiles seldom merge by chance, for boards with few tiles to spare. */
  private static final int MANY_VALUES = 16;

  private final SeededRandom random;
  private final int size;
  private final int runnerRank;
  private final int[] startRanks;
  private final List<Integer> openingCells = new ArrayList<>();
  private final TrackedBoard board;
  private final List<Move> played = new ArrayList<>();

  /** A board that needs exactly {@code moves} moves, or null if every attempt went wrong. */
  static @Nullable Board find(SeededRandom random, int size, int moves, String opening) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      ScatteredChainBoard tangle = new ScatteredChainBoard(random, size, moves);
      tangle.scatter(random.between(moves + 1, size * size));
      tangle.plant(opening);
      if (tangle.run(moves) && tangle.isProven()) {
        return Ranks.toTurnedBoard(random, tangle.legalRanks());
      }
    }
    return null;
  }

  private ScatteredChainBoard(SeededRandom random, int size, int moves) {
    this.random = random;
    this.size = size;
    runnerRank = random.between(1, Math.max(1, Ranks.TOP - Math.max(0, moves - 1)));
    startRanks = new int[size * size];
    board = new TrackedBoard(size);
  }

  /** Ranks below 1 are placeholders: they are raised when fed to the runner, or else at the end. */
  private void scatter(int tiles) {
    int values = random.nextBoolean() ? runnerRank : MANY_VALUES;
    Arrays.fill(startRanks, EMPTY);
    for (int cell : random.sample(tiles, startRanks.length)) {
      startRanks[cell] = runnerRank - random.nextInt(values);
    }
  }

  private void plant(String opening) {
    int row = random.nextInt(size);
    int left = random.between(-opening.indexOf('#'), size - 1 - opening.lastIndexOf('#'));
    for (int column = Math.max(0, left);
        column < Math.min(size, left + opening.length());
        column++) {
      boolean tile = opening.charAt(column - left) == '#';
      startRanks[row * size + column] = tile ? runnerRank : EMPTY;
      if (tile) {
        openingCells.add(row * size + column);
      }
    }
  }

  private boolean run(int moves) {
    for (int cell = 0; cell < startRanks.length; cell++) {
      if (startRanks[cell] != EMPTY) {
        board.put(cell, startRanks[cell]);
      }
    }
    while (played.size() < moves) {
      Move move = played.isEmpty() && openingCells.size() > 1 ? Move.LEFT : feedRunner();
      if (move == null) {
        return false;
      }
      board.play(move);
      played.add(move);
    }
    return true;
  }

  /** Makes a neighbour equal to the runner, and returns a move along the line that they share. */
  private @Nullable Move feedRunner() {
    int origin = openingCells.get(0);
    int firstChoice = random.nextInt(MOVES.size());
    for (int choice = 0; choice < MOVES.size(); choice++) {
      Move move = MOVES.get((firstChoice + choice) % MOVES.size());
      List<Tile> tiles = board.lineThrough(origin, move);
      if (tiles.size() > 1) {
        int runner = TrackedBoard.indexOf(origin, tiles);
        boolean ahead = runner == tiles.size() - 1 || (runner > 0 && random.nextBoolean());
        raise(tiles.get(ahead ? runner - 1 : runner + 1), tiles.get(runner).rank);
        return move;
      }
    }
    return null;
  }

  private void raise(Tile tile, int rank) {
    for (int origin : tile.origins) {
      startRanks[origin] += rank - tile.rank;
    }
    tile.rank = rank;
  }

  /** Whether the board is legal, keeps its opening, and meets both halves of the proof. */
  private boolean isProven() {
    for (int cell : openingCells) {
      if (startRanks[cell] != runnerRank) {
        return false;
      }
    }
    long largerThanRunner = 0;
    for (int rank : startRanks) {
      if (rank > Ranks.TOP) {
        return false;
      }
      largerThanRunner += rank > runnerRank ? 1L << rank : 0;
    }
    long goal = 1L << (runnerRank + played.size());
    return largerThanRunner < goal
        && Ranks.toBoard(legalRanks()).play(played).largestTile() == goal;
  }

  private int[][] legalRanks() {
    int[][] ranks = new int[size][size];
    for (int cell = 0; cell < startRanks.length; cell++) {
      int rank = startRanks[cell];
      ranks[cell / size][cell % size] = rank == EMPTY ? 0 : Math.max(1, rank);
    }
    return ranks;
  }
}
