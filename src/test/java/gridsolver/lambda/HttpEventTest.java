package gridsolver.lambda;

import static gridsolver.lambda.TestFunction.parse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gridsolver.lambda.TestFunction.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpEventTest {
  private final TestFunction game = new TestFunction("2048");

  private Response send(String event) {
    return game.http(parse(event));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'httpMethod':'POST','path':'/2048/solve','body':'2 2 2 0 4','headers':null,'queryStringParameters':null,'isBase64Encoded':null,'requestContext':null}",
        "{'httpMethod':'POST','resource':'/2048/solve','path':'/elsewhere','body':'MiAyIDIgMCA0','isBase64Encoded':true}",
        "{'httpMethod':'POST','resource':'/{proxy+}','path':'/puzzles/2048/solve/','body':'2 2 2 0 4'}",
        "{'httpMethod':'POST','resource':'$default','path':'/2048/solve','body':'2 2 2 0 4','headers':{'Content-Encoding':'gzip','X':null}}",
        "{'version':'2.0','rawPath':'/prod/2048/solve','rawQueryString':'','body':'2 2 2 0 4','requestContext':{'method':'PUT','http':{'path':'/x','method':'POST','protocol':'HTTP/1.1'}}}"
      })
  void takesEveryShapeOfEvent(String event) {
    Response response = send(event);
    assertThat(response.json())
        .isEqualTo(parse("{'answer':8,'moves':'LU','optimal':true,'upperBound':8}"));
    assertThat(response.header("Content-Type")).isEqualTo("application/json");
    assertThat(response.header("Access-Control-Allow-Origin")).isEqualTo("*");
    assertThat(response.header("Server-Timing"))
        .matches("read;dur=\\d+\\.\\d{4}, solve;dur=\\d+\\.\\d{4}");
  }

  @Test
  void sendsOnlyTheKeysThatTheGatewayKnows() {
    assertThat(game.invoke(game.restEvent("solve", "1 2")).fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder("statusCode", "headers", "body", "isBase64Encoded");
  }

  private Response withRawQuery(String query) {
    return send(
        "{'rawPath':'/2048/generate','queryStringParameters':{'size':'2,2'},'requestContext':{'http':{'method':'GET'}},'rawQueryString':'"
            + query
            + "'}");
  }

  @Test
  void decodesARawQueryAndSeesRepeatedNames() {
    assertThat(withRawQuery("size=2&&size=2&seed=a%3D%EA%B0%80+=").json().get("seed").asText())
        .isEqualTo("a=가 =");
    assertThat(withRawQuery("seed").json().get("seed").asText()).isEmpty();
    assertThat(withRawQuery("size=2&size=3").body()).contains("both '2' and '3'");
    assertThat(withRawQuery("seed=100%").body()).contains("broken escape");
    ObjectNode event = game.restEvent("solve", "1 2", "maxMoves", "0");
    event.set("multiValueQueryStringParameters", parse("{'maxMoves':['5',null,'0']}"));
    assertThat(game.http(event).body()).contains("both '0' and '5'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      text/plain                        | text/plain
      TEXT/Plain ; charset=utf-8        | text/plain
      image/svg+xml                     | image/svg+xml
      text/plain, */*                   | application/json
      text/html                         | application/json
      """)
  void followsAcceptOnlyWhenItNamesOneTypeOfOurs(String accept, String type) {
    ObjectNode event = game.restEvent("solve", "1 2");
    event
        .putObject("headers")
        .put("aCCept", accept)
        .put("Content-Type", "application/x-www-form-urlencoded");
    assertThat(game.http(event).header("Content-Type")).startsWith(type);
    assertThat(game.http(event.put("body", "{\"cases\":[]}")).body()).isEqualTo("{\"results\":[]}");
  }

  @Test
  void answersAnErrorAsAProblemWithItsPlace() {
    Response response = game.http("solve", "2\n2 2\n4 6");
    assertThat(response.status()).isEqualTo(400);
    assertThat(response.header("Content-Type")).isEqualTo("application/problem+json");
    assertThat(response.header("Access-Control-Allow-Origin")).isEqualTo("*");
    assertThat(((ObjectNode) response.json()).<JsonNode>without("detail"))
        .isEqualTo(
            parse(
                "{'status':400,'title':'Invalid input','code':'invalid-input','rule':'bad-cell','line':3,'column':3,'cell':[1,1]}"));
    assertThat(game.http(game.restEvent("solve", "?!").put("isBase64Encoded", true)).body())
        .contains("not base64");
    assertThat(game.http("solve", null).body())
        .contains("holds no grid")
        .doesNotContain("\"line\"");
  }

  @Test
  void listsTheRoutesAndMethodsThatExist() {
    Response lost = new TestFunction("safe-zones").http("play", "RL\nRL");
    assertThat(lost.status()).isEqualTo(404);
    assertThat(lost.body()).contains("has POST /safe-zones/solve, GET /safe-zones/generate.");
    assertThat(send("{'httpMethod':'GET'}").body()).contains("no route '/'");
    Response wrong = game.http(game.restEvent("generate", null).put("httpMethod", "POST"));
    assertThat(wrong.status()).isEqualTo(405);
    assertThat(wrong.header("Allow")).isEqualTo("GET, HEAD, OPTIONS");
  }

  @Test
  void answersABrowsersPreflight() {
    Response response = game.http(game.restEvent("solve", null).put("httpMethod", "OPTIONS"));
    assertThat(response.status()).isEqualTo(204);
    assertThat(response.header("Access-Control-Allow-Headers")).contains("X-Api-Key");
  }

  @Test
  void echoesADrawnSeedInAHeaderButNeverTheCallersOwn() {
    Response drawn = game.http("generate", null, "format", "text");
    Response again =
        game.http("generate", null, "format", "text", "seed", drawn.header("Gridsolver-Seed"));
    assertThat(again.body()).isEqualTo(drawn.body());
    assertThat(again.headers().has("Gridsolver-Seed")).isFalse();
  }
}
