package gridsolver.api.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.cases.SeededRandom;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Jackson's own reading of strings is the plain twin: the same values, faults and places. */
class TextParserTest {
  private static final List<String> PARTS =
      List.of(
          "RL",
          "가",
          "\\n",
          "\\r",
          "\\t",
          "\\\"",
          "\\\\",
          "\\/",
          "\\b",
          "\\u2191",
          "U".repeat(1500),
          "D".repeat(4001));
  private static final List<String> FAULTS = List.of("\n", "\\x", "\\u12", "\"", "\\");

  private static List<String> read(JsonParser json) throws IOException {
    List<String> seen = new ArrayList<>();
    try {
      while (json.nextToken() != null) {
        seen.add(json.hasToken(JsonToken.VALUE_STRING) ? Json.longText(json) : json.getText());
        seen.add(json.currentTokenLocation().offsetDescription());
      }
    } catch (JsonProcessingException fault) {
      seen.add(Json.fault(fault, 0).detail());
    }
    return seen;
  }

  private static void assertReadsAsJacksonDoes(String text) throws IOException {
    assertThat(read(Json.parser(text)))
        .isEqualTo(read(new JsonFactory().createParser(new StringReader(text))));
  }

  @Test
  void readsStringsOfEveryLengthAndEscapeAsJacksonDoes() throws IOException {
    SeededRandom random = new SeededRandom("strings");
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder("[");
      for (int string = 0; string < 3; string++) {
        text.append(random.pick(List.of("{\"name\":\"", "\n{\"a\\n\" : \"")));
        for (int part = random.nextInt(6); part > 0; part--) {
          text.append(random.pick(random.nextInt(20) == 0 ? FAULTS : PARTS));
        }
        text.append("\"},");
      }
      assertReadsAsJacksonDoes(text + random.pick(List.of("1]", "?")));
    }
  }

  @Test
  void refusesATextThatEndsAnywhereAsJacksonDoes() throws IOException {
    String text = "[\"a\\n\\\"\",\"\",\"\\\\\"]";
    for (int end = 0; end <= text.length(); end++) {
      assertReadsAsJacksonDoes(text.substring(0, end));
    }
  }
}
