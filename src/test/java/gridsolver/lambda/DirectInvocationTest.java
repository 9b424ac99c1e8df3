package gridsolver.lambda;

import static gridsolver.lambda.TestFunction.parse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.amazonaws.services.lambda.runtime.Context;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gridsolver.api.ReplyLimit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DirectInvocationTest {
  private final TestFunction zones = new TestFunction("safe-zones");

  private String invokeRaw(String event) {
    return new String(
        zones.invokeRaw(event.replace('\'', '"').getBytes(UTF_8), Duration.ofSeconds(30)), UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'grid':['RL','RL'],'format':'text'}",
        "{'format':'text','action':'solve','text':'RL\\nRL'}",
        "{'version':'0','resources':[],'detail':{'grid':['RL','RL'],'format':'text'},'detail-type':'Nightly'}",
        "\uFEFF{'id':'가','detail':{'grid':['RL','RL'],'format':'text'}}",
        "{'detail':'{\\'text\\':\\'1 4 RLRL\\',\\'format\\':\\'text\\'}'}"
      })
  void returnsTextAsAJsonString(String event) {
    assertThat(invokeRaw(event)).isEqualTo("\"2\\n\"");
  }

  @Test
  void findsADetailFarIntoALongEnvelope() {
    String rows = Collections.nCopies(9000, "'RL'").toString();
    assertThat(
            invokeRaw(
                "{'id':'"
                    + "x".repeat(50_000)
                    + "','detail':{'grid':"
                    + rows
                    + ",'limit':0},'time':'t'}"))
        .contains("\"answer\":9000");
  }

  @Test
  void givesTheSameReplyAsHttp() {
    String request = "{\"grid\":[\"DLLL\",\"DRLU\",\"RRRU\"],\"explain\":true}";
    assertThat(invokeRaw(request)).isEqualTo(zones.http("solve", request).body());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {}                                        | holds no grid
      null                                      | stands where a JSON object
      {'grid':                                  | not valid JSON
      {'id':                                    | not valid JSON
      {'grid':['RL'],'detail':{}}               | 'detail' is not a name
      {'action':'play','grid':['RL']}           | safe-zones has no action play
      {'detail-type':'Scheduled Event'}         | empty detail
      {'detail':'{}'}                           | empty detail
      {'detail':{ }}                            | Set the target's Input
      {'httpMethod':'POST','body':{'grid':[]}}  | sends it as a string
      """)
  void throwsItsFailureWithTheCodeAndNoTrace(String event, String says) {
    InvocationFailedException failure =
        catchThrowableOfType(InvocationFailedException.class, () -> invokeRaw(event));
    assertThat(failure).hasMessageStartingWith("invalid-input: ").hasMessageContaining(says);
    assertThat(failure.getStackTrace()).isEmpty();
  }

  @Test
  void rejectsAnEventThatIsNoText() {
    byte[] event = {0, 0, 0, '{', 0x7F, 0, 0, 0};
    assertThatThrownBy(() -> zones.invokeRaw(event, Duration.ofSeconds(30)))
        .hasMessageStartingWith("invalid-input: ")
        .hasMessageContaining("not valid JSON");
  }

  @Test
  void logsOneLineWithTheIdAndNeverTheGrid() {
    zones.http("solve", "2 4\nRRRD\nULLL");
    assertThat(zones.log()).hasLineCount(1).doesNotContain("RRRD");
    JsonNode line = parse(zones.log());
    assertThat(line.get("requestId").asText()).hasSize(36);
    assertThat(line.get("compiler").asText()).isIn("C1", "C2");
    assertThat(
            ((ObjectNode) line)
                .<JsonNode>without(List.of("requestId", "readMs", "solveMs", "compiler")))
        .isEqualTo(
            parse(
                "{'level':'INFO','puzzle':'safe-zones','caller':'http','action':'solve','outcome':'ok','status':200,'solved':1,'unproven':0,'failed':0,'threads':1}"));
    assertThat(zones.http("solve", "1 4\nRRRD\nULLL").body()).contains("ULLL");
    assertThat(zones.log())
        .hasLineCount(1)
        .contains("\"outcome\":\"invalid-input\"")
        .doesNotContain("ULLL");
  }

  @Test
  void turnsAnErrorIntoAnInternalFailureThatOnlyTheLogExplains() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    Context context = new LocalContext("safe-zones", Duration.ofSeconds(30));
    OutputStream exhausted =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            throw new OutOfMemoryError("the heap is full");
          }
        };
    InputStream event = new ByteArrayInputStream("[\"RL\"]".getBytes(UTF_8));
    assertThatThrownBy(
            () ->
                new SafeZonesHandler(new PrintStream(log, true, UTF_8))
                    .handleRequest(event, exhausted, context))
        .hasMessageStartingWith("internal: ")
        .hasMessageContaining(context.getAwsRequestId())
        .hasMessageNotContaining("heap");
    assertThat(parse(log.toString(UTF_8)).get("stackTrace").asText()).contains("the heap is full");
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1769, 1", "1770, 2", "3538, 2", "10240, 6"})
  void usesOneThreadForEachVcpuThatItsMemoryBuys(int memoryMb, int threads) {
    Context context =
        new LocalContext("2048", Duration.ofSeconds(30)) {
          @Override
          public int getMemoryLimitInMB() {
            return memoryMb;
          }
        };

    assertThat(new Invocation("2048", context).limits(ReplyLimit.LAMBDA).threads())
        .isEqualTo(threads);
  }
}
