package gridsolver.judge.game2048;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import gridsolver.game2048.Board;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.game2048.Candidates.Sort;
import gridsolver.judge.game2048.Climb.Target;
import gridsolver.judge.game2048.mutants.BoardMutants;
import gridsolver.judge.game2048.mutants.Game;
import gridsolver.judge.run.Mutant;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Improves the boards that {@link BoardCatalogue} reads: it looks for boards that catch what the
 * others let through, and puts each in the weakest one's place. docs/packs.md has the command.
 */
public final class BoardSearch {
  private static final int SEEDED_CASES = 83;

  /** A wrong program is left to the seeded cases if they catch it this often in two seeds. */
  private static final int SAFE_CATCHES = 6;

  private static final int COSTLY_TARGETS = 10;

  private record Kept(Board board, BitSet catches) {}

  private final Candidates candidates;
  private final SeededRandom random;
  private final List<Target> targets;
  private final List<Kept> kept = new ArrayList<>();

  /** The CPU time of one climb. */
  private final double seconds;

  BoardSearch(int moves, List<Target> targets, String boards, double seconds) {
    random = new SeededRandom(boards);
    candidates = new Candidates(random, moves);
    this.targets = targets;
    this.seconds = seconds;
    boards.lines().forEach(line -> kept.add(tried(BoardCatalogue.parse(line))));
  }

  /**
   * The arguments: the moves, the file to improve, and the CPU seconds for one climb and for all.
   */
  public static void main(String[] arguments) throws IOException {
    int moves = Integer.parseInt(arguments[0]);
    Path file = Path.of(arguments[1]);
    BoardSearch search =
        new BoardSearch(
            moves, targets(moves), Files.readString(file), Double.parseDouble(arguments[2]));
    while (Climb.cpuSeconds() < Double.parseDouble(arguments[3])) {
      search.improve();
      Files.writeString(file, search.text());
      System.out.printf("%d missed at %.0f s%n", search.missed().size(), Climb.cpuSeconds());
    }
  }

  /** A program is worth less the larger its family is, and the more often seeded cases catch it. */
  static List<Target> targets(int moves) {
    List<Mutant<Game>> all = new ArrayList<>(BoardMutants.wrong(moves));
    all.addAll(BoardMutants.narrow(moves));
    int[] catches = new int[all.size()];
    for (String seed : List.of("hunt 1", "hunt 2")) {
      for (TestCase<Board> next :
          TestSuite.ofPack(new Game2048Problem(moves), seed).subList(0, SEEDED_CASES)) {
        Game game = new Game(next.grid(), moves);
        // A deep search of a crowded board is too expensive to make thousands of times.
        boolean isExpensive =
            moves > 5 && next.grid().rows() > 5 && !next.name().equals("far-apart");
        for (int index = 0; index < all.size(); index++) {
          Mutant<Game> mutant = all.get(index);
          if (catches[index] < SAFE_CATCHES
              && !(isExpensive && mutant.isCostly())
              && mutant.fails().test(game)) {
            catches[index]++;
          }
        }
      }
    }
    Map<String, Long> sizes = all.stream().collect(groupingBy(Mutant::family, counting()));
    return IntStream.range(0, all.size())
        .filter(index -> catches[index] < SAFE_CATCHES)
        .mapToObj(
            index ->
                new Target(
                    all.get(index),
                    Math.exp(-catches[index] / 2.0)
                        / Math.sqrt(sizes.get(all.get(index).family()))))
        .toList();
  }

  /** Climbs from fresh boards toward one missed program or many, or from a kept board. */
  void improve() {
    List<Integer> missed = missed();
    if (missed.isEmpty() || random.nextInt(3) == 0) {
      int place = random.nextInt(kept.size());
      polish(place, kept.get(place));
      return;
    }
    // Each family is as likely to be aimed at, whatever its size.
    Map<String, List<Integer>> families =
        missed.stream().collect(groupingBy(index -> targets.get(index).mutant().family()));
    Target one = targets.get(random.pick(random.pick(List.copyOf(families.values()))));
    climb(
        random.nextBoolean() ? List.of(one) : chosen(missedWithout(-1), new BitSet()),
        random.pick(List.of(Sort.values())));
  }

  void climb(List<Target> wanted, Sort sort) {
    Climb climb = new Climb(candidates, wanted, candidates.fresh(sort));
    climb.sample(() -> candidates.turned(candidates.fresh(sort)), seconds / 2);
    offer(climb.anneal(seconds));
  }

  void offer(Board board) {
    Kept found = tried(board);
    if (missed().stream().anyMatch(found.catches::get)) {
      int weakest =
          IntStream.range(0, kept.size())
              .boxed()
              .min(Comparator.comparing(place -> gain(kept.get(place), place) - gain(found, place)))
              .orElseThrow();
      polish(weakest, found);
    }
  }

  private void polish(int place, Kept start) {
    Board board =
        new Climb(candidates, chosen(missedWithout(place), start.catches), start.board)
            .anneal(seconds);
    Kept found = board.equals(start.board) ? start : tried(board);
    if (gain(found, place) >= gain(kept.get(place), place)) {
      kept.set(place, found);
    }
  }

  /** Of the missed programs: all that are cheap or held already, and a few costly ones by lot. */
  private List<Target> chosen(BitSet missed, BitSet held) {
    List<Target> sure = new ArrayList<>();
    List<Target> costly = new ArrayList<>();
    missed.stream()
        .forEach(
            index ->
                (held.get(index) || !targets.get(index).mutant().isCostly() ? sure : costly)
                    .add(targets.get(index)));
    sure.sort(Comparator.comparing(target -> target.mutant().isCostly()));
    for (int drawn = 0; drawn < COSTLY_TARGETS && !costly.isEmpty(); drawn++) {
      sure.add(costly.remove(random.nextInt(costly.size())));
    }
    return sure;
  }

  private Kept tried(Board board) {
    Game game = new Game(board, candidates.moves());
    BitSet catches = new BitSet();
    IntStream.range(0, targets.size())
        .filter(index -> targets.get(index).mutant().fails().test(game))
        .forEach(catches::set);
    return new Kept(board, catches);
  }

  List<Integer> missed() {
    return missedWithout(-1).stream()
        .filter(index -> !targets.get(index).mutant().family().equals(BoardMutants.NARROW))
        .boxed()
        .toList();
  }

  private BitSet missedWithout(int place) {
    BitSet missed = new BitSet();
    missed.set(0, targets.size());
    IntStream.range(0, kept.size())
        .filter(other -> other != place)
        .forEach(other -> missed.andNot(kept.get(other).catches));
    return missed;
  }

  /** What a board would add to the others, in this place. */
  private double gain(Kept one, int place) {
    return one.catches.stream()
            .filter(missedWithout(place)::get)
            .mapToDouble(index -> targets.get(index).worth())
            .sum()
        - candidates.cost(one.board);
  }

  /** The boards that catch most come first, since a short suite has only the first few. */
  String text() {
    return kept.stream()
        .sorted(
            Comparator.comparing(
                each -> each.board.rows() > 8 ? each.board.rows() : -each.catches.cardinality()))
        .map(each -> line(each.board))
        .collect(joining());
  }

  private static String line(Board board) {
    return Arrays.stream(board.toArray())
        .map(
            row ->
                Arrays.stream(row)
                    .mapToObj(
                        tile ->
                            tile == 0 ? "." : Long.toString(Long.numberOfTrailingZeros(tile), 36))
                    .collect(joining()))
        .collect(joining(" ", "", "\n"));
  }
}
