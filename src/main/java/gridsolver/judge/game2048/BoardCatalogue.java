package gridsolver.judge.game2048;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.generate.BoardCases;
import gridsolver.generate.Grids;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.judge.run.LazyTestCase.Phase;
import gridsolver.judge.run.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The test cases of 2048 for a seed. Packs number them in order, so a release may add cases at the
 * end, but may change none.
 */
final class BoardCatalogue {
  static final int MAX_SIDE = 20;

  private static final int MAX_SMALL_SIDE = 8;
  private static final int SEEDED_SMALL = 72;
  private static final int SEEDED_LARGE = 8;

  /** This many stored boards are in even the shortest suite. */
  private static final int FIRST_STORED = 6;

  private static final List<String> OPENING = List.of("single-cell", "stuck", "large-tiles");
  private static final List<String> FAMILIES =
      List.of("chain", "small-tiles", "stuck", "dense", "sparse", "large-tiles", "random");

  /** Past this many moves, no search is quick on a crowded board of the largest size. */
  private static final int MAX_MOVES_WHEN_CROWDED = 10;

  private final int maxMoves;
  private final TargetedBoards targeted;
  private final List<Board> stored;

  BoardCatalogue(int maxMoves) {
    this.maxMoves = maxMoves;
    targeted = new TargetedBoards(maxMoves);
    stored = readStored(maxMoves);
  }

  List<LazyTestCase<Board>> testCases(String seed, int size) {
    List<LazyTestCase<Board>> cases = new ArrayList<>();
    int lastTargeted = OPENING.size() + targeted.mistakes.size();
    for (int index : IntStream.range(0, SEEDED_SMALL).toArray()) {
      Phase turn = index > 0 && index <= lastTargeted ? Phase.SMALL_KIND : Phase.SMALL;
      cases.add(new LazyTestCase<>(turn, () -> small(seed, index)));
    }
    for (int index : IntStream.range(0, SEEDED_LARGE).toArray()) {
      // The shortest suite has far-apart, all-1024 and dense.
      Phase turn = index == 6 ? Phase.LARGEST : index < 2 ? Phase.LARGE_KIND : Phase.LARGE;
      cases.add(new LazyTestCase<>(turn, () -> large(seed, index)));
    }
    cases.add(tiny(Phase.LEAST, "smallest", BoardGroup.NO_MOVE, new long[][] {{2}}));
    cases.add(tiny(Phase.SMALL, "lone-tile", BoardGroup.NO_MOVE, new long[][] {{0, 0}, {0, 2}}));
    cases.add(tiny(Phase.SMALL, "one-pair", BoardGroup.ONE_MOVE, new long[][] {{2, 0}, {2, 0}}));
    for (int index : IntStream.range(0, size - cases.size()).toArray()) {
      Phase turn = index < FIRST_STORED ? Phase.SMALL_KIND : Phase.TELLING;
      if (index < stored.size()) {
        Board board = stored.get(index);
        turn = board.rows() > MAX_SMALL_SIDE ? Phase.LARGE : turn;
        cases.add(new LazyTestCase<>(turn, () -> narrow(board, seed)));
      } else {
        SeededRandom random = new SeededRandom(seed + "/added/" + index);
        cases.add(new LazyTestCase<>(turn, () -> tight(random, BoardGroup.PRUNING)));
      }
    }
    return cases;
  }

  private static LazyTestCase<Board> tiny(
      Phase turn, String name, BoardGroup group, long[][] tiles) {
    String purpose =
        "The least tiles: a best tile that starts too high, or is seen only at the end.";
    return new LazyTestCase<>(turn, () -> new TestCase<>(name, purpose, group, Board.of(tiles)));
  }

  /**
   * The boards that BoardSearch, in the tests, found to catch the most programs at 5 and 10 moves.
   */
  private static List<Board> readStored(int moves) {
    String name = "/suite/boards-" + moves + ".txt";
    try (InputStream file = BoardCatalogue.class.getResourceAsStream(name)) {
      String text = file == null ? "" : new String(file.readAllBytes(), UTF_8);
      return text.lines().map(BoardCatalogue::parse).toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** A stored board is its rows of ranks in base 36, with a dot for an empty cell. */
  static Board parse(String line) {
    String[] rows = line.replace('.', '0').split(" ", -1);
    return Grids.board(
        rows.length, (row, column) -> Grids.tile(Character.digit(rows[row].charAt(column), 36)));
  }

  /** A seed orients all boards the same way, so together they still cover every direction. */
  static Board oriented(Board stored, String seed) {
    SeededRandom random = new SeededRandom(seed + "/kept");
    Board mirrored = Grids.oriented(stored, random.nextBoolean() ? 2 : 0);
    return Grids.upAs(mirrored, random.pick(Grids.MOVES));
  }

  private static TestCase<Board> narrow(Board stored, String seed) {
    String purpose =
        "Few ways lead to the answer, and they look hopeless: a pruning that is not safe.";
    BoardGroup group = stored.rows() > MAX_SMALL_SIDE ? BoardGroup.LARGE : BoardGroup.PRUNING;
    return new TestCase<>("narrow", purpose, group, oriented(stored, seed));
  }

  private TestCase<Board> small(String seed, int index) {
    String caseSeed = seed + "/small/" + index;
    SeededRandom random = new SeededRandom(caseSeed);
    if (index < OPENING.size()) {
      return family(OPENING.get(index), caseSeed, Math.min(index + 1, 2));
    }
    if (index == OPENING.size()) {
      String purpose =
          "The largest tile is there from the start: an answer taken only from merges.";
      long[][] tiles = {{2, 2, 0}, {0, 0, 0}, {0, 0, 2L << random.between(2, 9)}};
      return new TestCase<>("no-gain", purpose, BoardGroup.NO_MOVE, Board.of(tiles));
    }
    int target = index - OPENING.size() - 1;
    int slot = target - targeted.mistakes.size();
    if (slot < 0) {
      var mistake = targeted.mistakes.get(target);
      return targeted.catching(mistake, random).orElseGet(() -> tight(random, mistake.group()));
    }
    if (slot % 4 == 0 && slot / 16 < targeted.upwardMistakes.size()) {
      var mistake = targeted.upwardMistakes.get(slot / 16);
      return targeted
          .catching(mistake, Grids.MOVES.get(slot / 4 % 4), seed)
          .orElseGet(() -> tight(random, mistake.group()));
    }
    return switch (slot % 8) {
      case 2 -> family(FAMILIES.get(slot / 8 % FAMILIES.size()), caseSeed, random.between(2, 5));
      case 5 -> nearMiss(random, smallSide(random));
      default -> tight(random, BoardGroup.DEPTH);
    };
  }

  private TestCase<Board> large(String seed, int index) {
    String caseSeed = seed + "/large/" + index;
    SeededRandom random = new SeededRandom(caseSeed);
    if (maxMoves > MAX_MOVES_WHEN_CROWDED) {
      String deep = index % 2 == 0 ? "exact-moves" : "one-more-move";
      return BoardCases.canMake(deep, MAX_SIDE, maxMoves)
          ? family(deep, caseSeed, MAX_SIDE)
          : spread(random, MAX_SIDE);
    }
    return switch (index % 7) {
      case 0, 4 -> spread(random, MAX_SIDE);
      case 1 -> full();
      case 2 -> spread(random, random.between(7, MAX_SIDE - 1));
      case 3 -> tight(random, random.between(7, 12), BoardGroup.LARGE);
      case 5 -> tight(random, MAX_SIDE, BoardGroup.LARGE);
      default -> family("dense", caseSeed, MAX_SIDE);
    };
  }

  private TestCase<Board> family(String family, String seed, int side) {
    Board board = BoardCases.generate(family, seed, side, maxMoves);
    BoardGroup group =
        side == MAX_SIDE
            ? BoardGroup.LARGE
            : switch (Solver.solve(board, maxMoves).moves().size()) {
              case 0 -> BoardGroup.NO_MOVE;
              case 1 -> BoardGroup.ONE_MOVE;
              default -> BoardGroup.SLIDES;
            };
    return new TestCase<>(family, BoardCases.purpose(family), group, board);
  }

  private TestCase<Board> tight(SeededRandom random, BoardGroup group) {
    return tight(random, smallSide(random), group);
  }

  private TestCase<Board> tight(SeededRandom random, int side, BoardGroup group) {
    String purpose =
        "Few ways lead to the answer: a slip in one direction, or a search that skips moves.";
    Board board = TightBoards.find(random, side, maxMoves, side > 6 ? 20 : 100);
    return new TestCase<>("tight", purpose, group, board);
  }

  private TestCase<Board> nearMiss(SeededRandom random, int side) {
    String purpose = "A larger tile is just out of reach: a merge or a move that the rules forbid.";
    Board board = TightBoards.find(random, side, Math.min(maxMoves + 1, Solver.MAX_MOVES), 20);
    return new TestCase<>("near-miss", purpose, BoardGroup.DEPTH, board);
  }

  private TestCase<Board> full() {
    String purpose = "The largest answer that there is: overflow of a small type.";
    Board board = Grids.board(MAX_SIDE, (row, column) -> 1024);
    return new TestCase<>("all-1024", purpose, BoardGroup.LARGE, board);
  }

  /** Empty rows and columns change no answer, so a tight board stays tight when pulled apart. */
  private TestCase<Board> spread(SeededRandom random, int side) {
    Board small = TightBoards.find(random, smallSide(random), maxMoves, 100);
    List<Integer> rows = placesWithBothEnds(random, small.rows(), side);
    List<Integer> columns = placesWithBothEnds(random, small.rows(), side);
    long[][] tiles = new long[side][side];
    for (int row = 0; row < small.rows(); row++) {
      for (int column = 0; column < small.rows(); column++) {
        tiles[rows.get(row)][columns.get(column)] = small.tile(row, column);
      }
    }
    String purpose =
        "The answer needs tiles from the far edges: long slides, and arrays that are too small.";
    return new TestCase<>("far-apart", purpose, BoardGroup.LARGE, Board.of(tiles));
  }

  private static List<Integer> placesWithBothEnds(SeededRandom random, int count, int side) {
    Set<Integer> places = new TreeSet<>(List.of(0, side - 1));
    while (places.size() < count) {
      places.add(random.nextInt(side));
    }
    return List.copyOf(places);
  }

  private int smallSide(SeededRandom random) {
    return random.pick(maxMoves <= 6 ? List.of(3, 4, 4, 4, 5, 5, 6) : List.of(4, 4, 5, 5, 6));
  }
}
