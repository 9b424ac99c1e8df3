package gridsolver.generate;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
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

  private static final int EMPTY = Integer.MIN_VALUE;

  /** So many values that tiles seldom merge by chance, for boards with few tiles to spare. */
  private static final int MANY_VALUES = 16;

  /** A tile that remembers the cells that its parts started in, which {@link Board} does not. */
  private static final class Tile {
    final List<Integer> origins = new ArrayList<>();
    int rank;
  }

  private final SeededRandom random;
  private final int size;
  private final int runnerRank;
  private final int[] startRanks;
  private final List<Integer> openingCells = new ArrayList<>();
  private final @Nullable Tile[] cells;
  private final List<Move> played = new ArrayList<>();

  /** A board that needs exactly {@code moves} moves, or null if every attempt went wrong. */
  static @Nullable Board find(SeededRandom random, int size, int moves, String opening) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      ScatteredChainBoard candidate = new ScatteredChainBoard(random, size, moves);
      candidate.scatter(random.between(moves + 1, size * size));
      candidate.plant(opening);
      if (candidate.run(moves) && candidate.isProven()) {
        return Grids.toRotatedBoard(random, candidate.legalRanks());
      }
    }
    return null;
  }

  private ScatteredChainBoard(SeededRandom random, int size, int moves) {
    this.random = random;
    this.size = size;
    runnerRank = random.between(1, Math.max(1, Grids.MAX_RANK - Math.max(0, moves - 1)));
    startRanks = new int[size * size];
    cells = new Tile[size * size];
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
    int end = Math.min(size, left + opening.length());
    for (int column = Math.max(0, left); column < end; column++) {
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
        Tile tile = new Tile();
        tile.rank = startRanks[cell];
        tile.origins.add(cell);
        cells[cell] = tile;
      }
    }
    while (played.size() < moves) {
      Move move = played.isEmpty() && openingCells.size() > 1 ? Move.LEFT : feedRunner();
      if (move == null) {
        return false;
      }
      play(move);
    }
    return true;
  }

  /** Makes a neighbour equal to the runner, and returns a move along the line that they share. */
  private @Nullable Move feedRunner() {
    int firstChoice = random.nextInt(Grids.MOVES.size());
    for (int choice = 0; choice < Grids.MOVES.size(); choice++) {
      Move move = Grids.MOVES.get((firstChoice + choice) % Grids.MOVES.size());
      for (int line = 0; line < size; line++) {
        List<Tile> tiles = tilesOf(move, line);
        for (int index = 0; index < tiles.size(); index++) {
          if (tiles.size() > 1 && tiles.get(index).origins.contains(openingCells.get(0))) {
            boolean ahead = index == tiles.size() - 1 || (index > 0 && random.nextBoolean());
            raise(tiles.get(ahead ? index - 1 : index + 1), tiles.get(index).rank);
            return move;
          }
        }
      }
    }
    return null;
  }

  private void raise(Tile tile, int rank) {
    tile.origins.forEach(origin -> startRanks[origin] += rank - tile.rank);
    tile.rank = rank;
  }

  private void play(Move move) {
    for (int line = 0; line < size; line++) {
      List<Tile> tiles = tilesOf(move, line);
      int next = 0;
      for (int place = 0; place < size; place++) {
        Tile tile = next < tiles.size() ? tiles.get(next++) : null;
        if (tile != null && next < tiles.size() && tiles.get(next).rank == tile.rank) {
          tile.origins.addAll(tiles.get(next++).origins);
          tile.rank++;
        }
        cells[Grids.cell(size, size, move, line, place)] = tile;
      }
    }
    played.add(move);
  }

  /** The tiles of a line, starting at the move's wall. */
  private List<Tile> tilesOf(Move move, int line) {
    List<Tile> tiles = new ArrayList<>();
    for (int place = 0; place < size; place++) {
      Tile tile = cells[Grids.cell(size, size, move, line, place)];
      if (tile != null) {
        tiles.add(tile);
      }
    }
    return tiles;
  }

  /** Whether the board is legal, keeps its opening, and meets both halves of the proof. */
  private boolean isProven() {
    long largerThanRunner =
        Arrays.stream(startRanks).filter(rank -> rank > runnerRank).mapToLong(Grids::tile).sum();
    long goal = Grids.tile(runnerRank + played.size());
    return openingCells.stream().allMatch(cell -> startRanks[cell] == runnerRank)
        && Arrays.stream(startRanks).allMatch(rank -> rank <= Grids.MAX_RANK)
        && largerThanRunner < goal
        && Grids.toBoard(legalRanks()).play(played).largestTile() == goal;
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
