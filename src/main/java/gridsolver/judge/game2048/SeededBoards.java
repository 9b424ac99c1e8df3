package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solver;
import gridsolver.generate.BoardCases;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.TestCase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Makes boards from a seed. Packs are made of these, so no choice here may ever change. */
final class SeededBoards {
  static final int MAX_SIDE = 20;

  private static final List<String> OPENING = List.of("single-cell", "stuck", "large-tiles");
  private static final List<TargetedMistake> TARGETS = List.of(TargetedMistake.values());

  /** How many cases come before the ones that repeat. */
  static final int LEADING_CASES = OPENING.size() + 1 + TARGETS.size();

  private static final List<String> FAMILIES =
      List.of("chain", "small-tiles", "stuck", "dense", "sparse", "large-tiles", "random");
  private static final List<OneDirectionBug> SLIPS = List.of(OneDirectionBug.values());

  /** Past this many moves, no search is quick on a crowded board of the largest size. */
  private static final int MOST_MOVES_WHEN_CROWDED = 10;

  private final int maxMoves;
  private final Map<String, Optional<Board>> hunted = new ConcurrentHashMap<>();

  SeededBoards(int maxMoves) {
    this.maxMoves = maxMoves;
  }

  TestCase<Board> small(String seed, int index) {
    String ownSeed = seed + "/small/" + index;
    SeededRandom random = new SeededRandom(ownSeed);
    if (index < OPENING.size()) {
      return family(OPENING.get(index), ownSeed, Math.min(index + 1, 2));
    }
    if (index == OPENING.size()) {
      return new TestCase<>(
          "no-gain",
          "The largest tile is there from the start: an answer taken only from merges.",
          BoardGroup.NO_MOVE,
          Board.of(new long[][] {{2, 2, 0}, {0, 0, 0}, {0, 0, 2L << random.between(2, 9)}}));
    }
    int target = index - OPENING.size() - 1;
    if (target < TARGETS.size()) {
      return aimedAt(TARGETS.get(target), random);
    }
    int turn = target - TARGETS.size();
    if (turn % 4 == 0 && turn / 16 < SLIPS.size()) {
      return aimedAt(SLIPS.get(turn / 16), ExhaustiveSearch.MOVES.get(turn / 4 % 4), seed, random);
    }
    return switch (turn % 8) {
      case 2 -> family(FAMILIES.get(turn / 8 % FAMILIES.size()), ownSeed, random.between(2, 5));
      case 5 -> nearMiss(random, smallSide(random));
      default -> tight(random, BoardGroup.DEPTH);
    };
  }

  TestCase<Board> large(String seed, int index) {
    String ownSeed = seed + "/large/" + index;
    SeededRandom random = new SeededRandom(ownSeed);
    if (maxMoves > MOST_MOVES_WHEN_CROWDED) {
      String deep = index % 2 == 0 ? "exact-moves" : "one-more-move";
      return BoardCases.canMake(deep, MAX_SIDE, maxMoves)
          ? family(deep, ownSeed, MAX_SIDE)
          : spread(random, MAX_SIDE);
    }
    return switch (index % 7) {
      case 0, 4 -> spread(random, MAX_SIDE);
      case 1 -> full();
      case 2 -> spread(random, random.between(7, MAX_SIDE - 1));
      case 3 -> tight(random, random.between(7, 12), BoardGroup.LARGE);
      case 5 -> tight(random, MAX_SIDE, BoardGroup.LARGE);
      default -> family("dense", ownSeed, MAX_SIDE);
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

  TestCase<Board> tight(SeededRandom random, BoardGroup group) {
    return tight(random, smallSide(random), group);
  }

  private TestCase<Board> tight(SeededRandom random, int side, BoardGroup group) {
    return new TestCase<>(
        "tight",
        "Few ways lead to the answer: a slip in one direction, or a search that skips moves.",
        group,
        TightBoards.find(random, side, maxMoves, side > 6 ? 20 : 100));
  }

  private TestCase<Board> nearMiss(SeededRandom random, int side) {
    return new TestCase<>(
        "near-miss",
        "A larger tile is just out of reach: a merge or a move that the rules forbid.",
        BoardGroup.DEPTH,
        TightBoards.find(random, side, oneMoreMove(), 20));
  }

  private TestCase<Board> full() {
    long[][] tiles = new long[MAX_SIDE][MAX_SIDE];
    for (long[] row : tiles) {
      Arrays.fill(row, 1024);
    }
    return new TestCase<>(
        "all-1024",
        "The largest answer that there is: overflow of a small type.",
        BoardGroup.LARGE,
        Board.of(tiles));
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
    return new TestCase<>(
        "far-apart",
        "The answer needs tiles from the far edges: long slides, and arrays that are too small.",
        BoardGroup.LARGE,
        Board.of(tiles));
  }

  private static List<Integer> placesWithBothEnds(SeededRandom random, int count, int side) {
    List<Integer> places = new ArrayList<>(List.of(0, side - 1));
    while (places.size() < count) {
      int place = random.nextInt(side);
      if (!places.contains(place)) {
        places.add(place);
      }
    }
    Collections.sort(places);
    return places;
  }

  private TestCase<Board> aimedAt(TargetedMistake target, SeededRandom random) {
    return Optional.of(target)
        .filter(possible -> possible != TargetedMistake.TOO_FEW || maxMoves > 0)
        .flatMap(
            wrong ->
                CounterexampleSearch.find(random, maxMoves, board -> wrong.answer(board, maxMoves)))
        .map(
            board ->
                new TestCase<>(
                    "tricky", "Catches " + target.description + ".", target.group, board))
        .orElseGet(() -> tight(random, target.group));
  }

  private TestCase<Board> aimedAt(
      OneDirectionBug slip, Move move, String seed, SeededRandom random) {
    String purpose =
        "Catches %s, in moves %s alone.".formatted(slip.description, ExhaustiveSearch.name(move));
    BoardGroup group = slip == OneDirectionBug.NO_REPEAT ? BoardGroup.PRUNING : BoardGroup.SLIDES;
    return hunted
        .computeIfAbsent(
            seed + "/" + slip.description,
            ownSeed ->
                CounterexampleSearch.find(
                    new SeededRandom(ownSeed), maxMoves, board -> slip.answer(board, maxMoves)))
        .map(
            board -> new TestCase<>("tricky", purpose, group, Tiles.of(board).upAs(move).toBoard()))
        .orElseGet(() -> tight(random, group));
  }

  private int oneMoreMove() {
    return Math.min(maxMoves + 1, Solver.MAX_MOVES);
  }

  private int smallSide(SeededRandom random) {
    return random.pick(maxMoves <= 6 ? List.of(3, 4, 4, 4, 5, 5, 6) : List.of(4, 4, 5, 5, 6));
  }
}
