package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.generate.Grids;
import gridsolver.generate.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Draws boards that are won in two stages: some moves across make one tile in each row, and the
 * rest merge the column of those. They have what chance almost never gives: a forced word of moves
 * on one axis, and a winning way that lags far behind one which merges the column at once.
 */
final class StagedBoards {
  private final SeededRandom random;
  private final int across;
  private final int splitPercent;
  private final boolean isOneWay;
  private final int plainDoublings;

  /** The steps across whose direction no row decides yet. */
  private final List<Integer> freeSteps = new ArrayList<>();

  private final List<List<Integer>> rows = new ArrayList<>();

  private StagedBoards(SeededRandom random, int across) {
    this.random = random;
    this.across = across;
    splitPercent = random.pick(List.of(30, 60, 100));
    isOneWay = random.nextInt(4) == 0;
    plainDoublings = random.nextInt(3);
    for (int step = 1; step < across; step++) {
      freeSteps.add(step);
    }
  }

  /** Chance equalities can spoil the plan, so callers try the board to learn what they got. */
  static Board draw(SeededRandom random, int moves) {
    int down = moves > 5 ? random.between(3, 4) : random.between(1, 3);
    StagedBoards draft = new StagedBoards(random, moves - down);
    draft.addRows(moves + 1, down, true);
    int side =
        Math.max(draft.rows.size(), draft.rows.stream().mapToInt(List::size).max().orElseThrow());
    byte[] ranks = new byte[side * side];
    for (int row = 0; row < draft.rows.size(); row++) {
      for (int column = 0; column < draft.rows.get(row).size(); column++) {
        ranks[row * side + column] = draft.rows.get(row).get(column).byteValue();
      }
    }
    return Grids.toBoard(ranks);
  }

  /** Adds rows whose tiles make this rank within the moves. The deepest come first. */
  private void addRows(int rank, int movesDown, boolean isDeepest) {
    if (movesDown > 0 && (isDeepest || random.nextInt(100) < splitPercent)) {
      addRows(rank - 1, movesDown - 1, isDeepest);
      addRows(rank - 1, movesDown - 1, false);
      return;
    }
    boolean isPlain = freeSteps.isEmpty();
    List<Integer> row =
        isPlain
            ? new ArrayList<>(Collections.nCopies(1 << plainDoublings, rank - plainDoublings))
            : forcingRight(rank, freeSteps.remove(random.nextInt(freeSteps.size())));
    // A spare tile keeps the sum in the second column, where the leftover of three puts it.
    if (!isOneWay && (isPlain || random.nextBoolean())) {
      Collections.reverse(row);
      row.add(0, random.between(1, 2));
    }
    rows.add(row);
  }

  /** A row that needs every step. Three equal tiles meet at one, and the right two must merge. */
  private List<Integer> forcingRight(int rank, int step) {
    int least = rank - across;
    int meeting = least + step - 1;
    List<Integer> row = new ArrayList<>();
    for (int tile = meeting; tile >= least; tile--) {
      row.add(tile);
    }
    row.add(least);
    for (int tile = meeting; tile < rank; tile++) {
      row.add(tile);
    }
    return row;
  }
}
