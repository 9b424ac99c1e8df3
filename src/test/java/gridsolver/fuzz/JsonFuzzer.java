package gridsolver.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gridsolver.lambda.TestFunction;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Jazzer's target for JSON bodies. Jackson reads each body, and each answered grid, a second time.
 */
public final class JsonFuzzer {
  private static final ObjectMapper STRICT =
      new ObjectMapper()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA.mappedFeature())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private JsonFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String body = new String(input, UTF_8);
    for (TestFunction function : List.of(Outcomes.GAME, Outcomes.ZONES)) {
      JsonNode reply = Outcomes.solve(function, body);
      JsonNode request = reply == null ? null : parseOrNull(body);
      if (request != null && reply.has("results")) {
        for (int index = 0; index < request.path("cases").size(); index++) {
          check(request.get("cases").get(index), request, reply.get("results").required(index));
        }
      } else if (request != null) {
        check(request, request, reply);
      }
    }
  }

  /** A body that is not JSON is the text form, which has its own target. */
  private static JsonNode parseOrNull(String body) {
    try {
      return STRICT.readTree(body);
    } catch (JsonProcessingException text) {
      return null;
    }
  }

  private static void check(JsonNode request, JsonNode outer, JsonNode reply) {
    if (reply.has("error")) {
      Outcomes.assertExplained(reply.get("error"), "a case of a batch");
      return;
    }
    JsonNode grid = request.isArray() ? request : request.path("grid");
    // Null is absent, but a tree keeps only the last of a repeated name.
    boolean optionsAreKnown =
        Stream.of(request, outer).allMatch(each -> each.valueStream().noneMatch(JsonNode::isNull));
    if (!grid.isArray() || !optionsAreKnown) {
      return;
    }
    if (reply.has("moves")) {
      int maxMoves =
          (int)
              number(request.has("maxMoves") ? request.get("maxMoves") : outer.get("maxMoves"), 5);
      long[][] tiles =
          grid.valueStream()
              .map(row -> row.valueStream().mapToLong(cell -> number(cell, -1)).toArray())
              .toArray(long[][]::new);
      if (maxMoves <= 8) {
        ReferenceCheck.assertSolves(tiles, maxMoves, reply);
      }
    } else if (outer.findValue("limit") == null && outer.findValue("offset") == null) {
      ReferenceCheck.assertSolves(grid.valueStream().map(JsonFuzzer::letters).toList(), reply);
    }
  }

  private static long number(JsonNode value, long absent) {
    return value == null ? absent : new BigDecimal(value.asText()).longValueExact();
  }

  private static String letters(JsonNode row) {
    String arrows =
        row.isArray()
            ? row.valueStream().map(JsonNode::asText).collect(Collectors.joining())
            : row.asText();
    StringBuilder letters = new StringBuilder();
    arrows
        .toUpperCase(Locale.ROOT)
        .chars()
        .map("UDLRNSWE^V<>↑↓←→"::indexOf)
        .filter(index -> index >= 0)
        .forEach(index -> letters.append("UDLR".charAt(index % 4)));
    return letters.toString();
  }
}
