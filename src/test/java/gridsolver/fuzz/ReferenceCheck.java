package gridsolver.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.game2048.Move;
import gridsolver.game2048.NaiveSolver;
import gridsolver.game2048.Solution;
import gridsolver.lambda.TestFunction;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.NaiveZones;
import gridsolver.zones.Zone;
import java.util.List;
import java.util.stream.IntStream;

/** Checks a solve reply against the reference solvers, which share no code with the solvers. */
public final class ReferenceCheck {
  private ReferenceCheck() {}

  public static void assertSolves(long[][] tiles, int maxMoves, JsonNode reply) {
    Solution expected = NaiveSolver.solve(tiles, maxMoves);
    if (!reply.get("optimal").asBoolean()) {
      assertThat(expected.answer())
          .isBetween(reply.get("answer").asLong(), reply.get("upperBound").asLong());
      return;
    }
    assertThat(reply.get("answer").asLong()).isEqualTo(expected.answer());
    assertThat(reply.get("moves").asText().chars().mapToObj(letter -> Move.of((char) letter)))
        .containsExactlyElementsOf(expected.moves());
  }

  /** For a reply that lists the first page of zones. */
  public static void assertSolves(List<String> rows, JsonNode reply) {
    List<Zone> expected = NaiveZones.zones(rows);
    assertThat(reply.get("answer").asInt()).isEqualTo(expected.size());
    JsonNode firstPage =
        TestFunction.JSON.valueToTree(expected.subList(0, Math.min(1000, expected.size())));
    assertThat(reply.get("zones")).isEqualTo(firstPage);
  }

  public static List<String> rows(ArrowMap map) {
    return IntStream.range(0, map.rows()).mapToObj(map::row).toList();
  }
}
