package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.judge.game2048.mutants.Game;
import gridsolver.judge.run.Mutant;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Supplier;

/** Anneals one board to catch as much as it can of some wrong programs. */
final class Climb {
  /** A wrong program, and what catching it is worth. */
  record Target(Mutant<Game> mutant, double worth) {}

  private static final int MAX_WAYS = 600;

  /** A board with fewer winning ways is nearer to catching any pruning. */
  private static final double COST_OF_WAYS = 0.1;

  private final Candidates candidates;
  private final List<Target> targets;
  private final double total;
  private Board current;
  private double score;
  private int depth;
  private Board best;
  private double bestScore;
  private boolean hasAll;

  /** The targets are tried in order, so the cheap ones and those caught now should come first. */
  Climb(Candidates candidates, List<Target> targets, Board start) {
    this.candidates = candidates;
    this.targets = targets;
    total = targets.stream().mapToDouble(Target::worth).sum();
    current = start;
    best = start;
    score = score(start, Double.NEGATIVE_INFINITY);
    bestScore = score;
    depth = candidates.depth(start);
  }

  static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  /** Moves to any better board among those offered. */
  void sample(Supplier<Board> boards, double seconds) {
    for (double end = cpuSeconds() + seconds; cpuSeconds() < end && !hasAll; ) {
      offer(boards.get(), 0, 0);
    }
  }

  /** Ends early once it has caught every target. */
  Board anneal(double seconds) {
    double end = cpuSeconds() + seconds;
    for (double left = seconds; left > 0 && !hasAll; left = end - cpuSeconds()) {
      double heat = (0.02 + 0.02 * Math.abs(bestScore)) * left / seconds;
      double luck = -Math.log((candidates.random().nextInt(1000) + 1) / 1000.0);
      offer(candidates.changed(current), heat * luck, depth);
    }
    return best;
  }

  private void offer(Board board, double loss, int leastDepth) {
    int itsDepth = candidates.depth(board);
    double itsScore = itsDepth < leastDepth ? Double.NEGATIVE_INFINITY : score(board, score - loss);
    if (itsScore >= score - loss) {
      current = board;
      score = itsScore;
      depth = itsDepth;
      if (score > bestScore) {
        best = board;
        bestScore = score;
      }
    }
  }

  /** Gives up, with less than {@code needed}, as soon as that is out of reach. */
  private double score(Board board, double needed) {
    Game game = new Game(board, candidates.moves());
    double won = -COST_OF_WAYS * Math.log(game.ways(MAX_WAYS));
    if (targets.size() == 1) {
      Mutant<Game> only = targets.get(0).mutant;
      double nearness = only.nearness().applyAsDouble(game);
      hasAll = (nearness == 0 || nearness > 0.99) && only.fails().test(game);
      return hasAll ? Double.MAX_VALUE : won / 4 + nearness;
    }
    won -= candidates.cost(board);
    double left = total;
    for (Target target : targets) {
      // A change seldom wins more than a few of the costly ones.
      if (won + (target.mutant.isCostly() ? left / 2 + target.worth : left) < needed) {
        break;
      }
      won += target.mutant.fails().test(game) ? target.worth : 0;
      left -= target.worth;
    }
    return won;
  }
}
