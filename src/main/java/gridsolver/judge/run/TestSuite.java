package gridsolver.judge.run;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.run.LazyTestCase.Phase;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A seed's cases in the order to run them. Each is generated on first use, on any thread, so a
 * program that fails early does not wait for the rest.
 */
public final class TestSuite<G> extends AbstractList<TestCase<G>> {
  /** The case at {@code index} of a round's catalogue. Round 0 is the seed's own. */
  private record Position(int round, int index) {}

  private final JudgedProblem<G> problem;
  private final String seed;
  private final List<LazyTestCase<G>> catalogue;
  private final Map<Integer, TestCase<G>> generated;
  private final List<Position> positions = new ArrayList<>();

  private TestSuite(JudgedProblem<G> problem, String seed) {
    this.problem = problem;
    this.seed = seed;
    catalogue = problem.testCases(seed);
    generated = new ConcurrentHashMap<>(catalogue.size());
  }

  /** Every case, in the order that numbers a pack's files. */
  public static <G> List<TestCase<G>> ofPack(JudgedProblem<G> problem, String seed) {
    return problem.testCases(seed).stream().map(each -> each.generator().get()).toList();
  }

  /** The cases by file name, without an extension. A seed's cases and names never change. */
  public static <G> Map<String, TestCase<G>> namedCases(JudgedProblem<G> problem, String seed) {
    Map<String, TestCase<G>> cases = new LinkedHashMap<>();
    for (TestCase<G> next : ofPack(problem, seed)) {
      cases.put(String.format(Locale.ROOT, "%02d-%s", cases.size() + 1, next.name()), next);
    }
    return cases;
  }

  /**
   * Every case, the small ones first. If {@code size} is given, that many cases: one for each kind
   * of mistake, then the rest of the catalogue, then cases from derived seeds.
   */
  public static <G> List<TestCase<G>> toRun(
      JudgedProblem<G> problem, String seed, @Nullable Integer size) {
    TestSuite<G> suite = new TestSuite<>(problem, seed);
    List<Integer> smallKinds = suite.indexes(Phase.LEAST, Phase.SMALL_KIND);
    List<Integer> small = suite.indexes(Phase.TELLING, Phase.SMALL);
    List<Integer> largeKinds = suite.indexes(Phase.LARGE_KIND, Phase.LARGEST);
    List<Integer> large = suite.indexes(Phase.LARGE);
    int count = size == null ? suite.catalogue.size() : size;
    int kinds = Math.min(count, smallKinds.size() + largeKinds.size());
    int ofLargeKinds = Math.max(kinds - smallKinds.size(), kinds > 1 ? 1 : 0);
    // Large cases cost a slow program seconds, so they stay as rare as they are in the catalogue.
    int ofLarge = (count - kinds) * large.size() / (small.size() + large.size());
    suite.take(kinds - ofLargeKinds, smallKinds, 0);
    int ofSmall = count - kinds - ofLarge;
    suite.take(Math.min(ofSmall, small.size()), small, 0);
    // The telling cases are the same in every round.
    suite.take(ofSmall - small.size(), suite.indexes(Phase.SMALL), 1);
    suite.take(
        ofLargeKinds, largeKinds.subList(largeKinds.size() - ofLargeKinds, largeKinds.size()), 0);
    suite.take(ofLarge, large, 0);
    return suite;
  }

  private List<Integer> indexes(Phase... turns) {
    return IntStream.range(0, catalogue.size())
        .boxed()
        .filter(index -> List.of(turns).contains(catalogue.get(index).phase()))
        .sorted(Comparator.comparing(index -> catalogue.get(index).phase()))
        .toList();
  }

  private void take(int count, List<Integer> indexes, int firstRound) {
    for (int taken = 0; taken < count; taken++) {
      positions.add(
          new Position(firstRound + taken / indexes.size(), indexes.get(taken % indexes.size())));
    }
  }

  @Override
  public TestCase<G> get(int index) {
    Position position = positions.get(index);
    // Later rounds are not kept: thousands of large cases would fill the memory.
    return position.round == 0
        ? generated.computeIfAbsent(position.index, first -> catalogue.get(first).generator().get())
        : problem
            .testCases(seed + "/round/" + position.round)
            .get(position.index)
            .generator()
            .get();
  }

  @Override
  public int size() {
    return positions.size();
  }
}
