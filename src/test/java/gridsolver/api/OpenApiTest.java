package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.lambda.TestFunction;
import gridsolver.lambda.TestFunction.Response;
import gridsolver.template.Template;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds docs/openapi.yaml against the template's routes and the handlers' real replies. */
class OpenApiTest {
  private static final SchemaRegistry SCHEMAS =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static JsonNode description;

  @BeforeAll
  static void load() throws IOException {
    description = new YAMLMapper().readTree(new File("docs/openapi.yaml"));
    // Clients must allow new fields, but here a field that the description lacks is a failure.
    for (JsonNode schema : description.at("/components/schemas")) {
      if (schema.has("properties")) {
        ((ObjectNode) schema).put("additionalProperties", false);
      }
    }
  }

  record Route(Puzzle<?> puzzle, Action action) {
    JsonNode operation() {
      return description
          .get("paths")
          .required("/" + puzzle.name() + "/" + action.label())
          .elements()
          .next();
    }

    Response call(String body, String... query) {
      return new TestFunction(puzzle.name()).http(action.label(), body, query);
    }

    String exampleBody() {
      JsonNode example =
          operation().at("/requestBody/content/application~1json/examples/one/value");
      return example.isMissingNode() ? null : example.toString();
    }

    List<JsonNode> parameters() {
      return operation().get("parameters").valueStream().map(OpenApiTest::resolve).toList();
    }
  }

  static Stream<Route> routes() {
    return Stream.of(Game2048Puzzle.INSTANCE, SafeZonesPuzzle.INSTANCE)
        .flatMap(
            puzzle ->
                Stream.of(Action.values())
                    .filter(puzzle::has)
                    .map(action -> new Route(puzzle, action)));
  }

  @Test
  void describesTheTemplatesRoutes() {
    List<String> described = new ArrayList<>();
    description
        .get("paths")
        .forEachEntry(
            (path, methods) ->
                methods.forEachEntry(
                    (method, operation) ->
                        described.add(method.toUpperCase(Locale.ROOT) + " " + path)));
    Template template = Template.load();
    assertThat(described)
        .containsExactlyInAnyOrderElementsOf(
            Template.PUZZLES.stream().flatMap(puzzle -> template.routes(puzzle).stream()).toList())
        .hasSameSizeAs(routes().toList());
  }

  @ParameterizedTest
  @MethodSource("routes")
  void listsTheOptionsAndFamiliesThatTheActionTakes(Route route) {
    assertThat(route.parameters().stream().map(parameter -> parameter.get("name").asText()))
        .containsExactlyInAnyOrderElementsOf(
            route.puzzle().options(route.action()).stream().map(Option::label).toList());
    if (route.action() == Action.GENERATE) {
      assertThat(
              route.operation().at("/parameters/1/schema/enum").valueStream().map(JsonNode::asText))
          .containsExactlyElementsOf(route.puzzle().families());
    }
  }

  @ParameterizedTest
  @MethodSource("routes")
  void givesEachNumbersTrueRange(Route route) {
    for (JsonNode parameter : route.parameters()) {
      String name = parameter.get("name").asText();
      Map.of("minimum", -1, "maximum", 1)
          .forEach(
              (bound, step) -> {
                JsonNode edge = resolve(parameter.get("schema")).get(bound);
                if (edge != null) {
                  List<String> family =
                      name.equals("size") && edge.asInt() > 5000
                          ? List.of("family", "single-row")
                          : List.of();
                  assertThat(statusWith(route, family, name, edge.asInt()))
                      .as("%s %s", name, bound)
                      .isNotEqualTo(400);
                  assertThat(statusWith(route, family, name, edge.asInt() + step))
                      .as("%s past %s", name, bound)
                      .isEqualTo(400);
                }
              });
    }
  }

  private static int statusWith(Route route, List<String> others, String name, int value) {
    String[] query =
        Stream.concat(others.stream(), Stream.of(name, String.valueOf(value)))
            .toArray(String[]::new);
    return conforming(route, route.call(route.exampleBody(), query)).status();
  }

  @ParameterizedTest
  @MethodSource("routes")
  void examplesAreRealRequestsAndTheirRealReplies(Route route) {
    route
        .operation()
        .at("/requestBody/content")
        .forEachEntry(
            (type, content) ->
                content
                    .path("examples")
                    .forEachEntry(
                        (name, example) -> {
                          JsonNode value = example.get("value");
                          assertValid(content.get("schema"), value);
                          Response response =
                              conforming(
                                  route,
                                  route.call(
                                      value.isTextual() ? value.asText() : value.toString()));
                          assertThat(response.status()).isEqualTo(200);
                        }));
    route
        .operation()
        .at("/responses/200/content")
        .forEachEntry(
            (type, content) -> {
              Format format =
                  Stream.of(Format.values())
                      .filter(each -> each.mediaType().equals(type))
                      .findFirst()
                      .orElseThrow();
              Response response =
                  conforming(route, route.call(route.exampleBody(), "format", format.name()));
              assertThat(response.header("Content-Type")).startsWith(type);
              content
                  .path("examples")
                  .forEach(example -> assertThat(bodyOf(response)).isEqualTo(example.get("value")));
            });
  }

  @Test
  void explainedRepliesAndProblemsConform() {
    routes()
        .filter(route -> route.action() != Action.GENERATE)
        .forEach(
            route ->
                assertThat(
                        conforming(route, route.call(route.exampleBody(), "explain", "true"))
                            .body())
                    .containsAnyOf("steps", "labels"));
    Route solve = new Route(Game2048Puzzle.INSTANCE, Action.SOLVE);
    assertThat(conforming(solve, solve.call("2\n2 2\n4 6")).json())
        .isEqualTo(description.at("/components/schemas/Problem/examples/0"));
    assertThat(conforming(solve, solve.call("65")).status()).isEqualTo(413);
    assertThat(
            description
                .at("/components/schemas/Problem/properties/code/enum")
                .valueStream()
                .map(JsonNode::asText))
        .containsExactlyElementsOf(Stream.of(ErrorCode.values()).map(ErrorCode::label).toList());
  }

  private static Response conforming(Route route, Response response) {
    JsonNode described =
        resolve(route.operation().get("responses").required(String.valueOf(response.status())));
    String type = response.header("Content-Type").split(";", 2)[0];
    assertValid(described.get("content").required(type).get("schema"), bodyOf(response));
    described
        .path("headers")
        .forEachEntry(
            (name, header) ->
                assertValid(resolve(header).get("schema"), response.headers().required(name)));
    return response;
  }

  private static JsonNode bodyOf(Response response) {
    return response.header("Content-Type").contains("json")
        ? response.json()
        : TestFunction.JSON.valueToTree(response.body());
  }

  private static void assertValid(JsonNode schema, JsonNode value) {
    ObjectNode whole =
        schema.<ObjectNode>deepCopy().set("components", description.get("components"));
    assertThat(SCHEMAS.getSchema(whole).validate(value)).as("%s", value).isEmpty();
  }

  private static JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? description.requiredAt(node.get("$ref").asText().substring(1)) : node;
  }
}
