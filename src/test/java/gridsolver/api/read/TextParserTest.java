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
import java.util.Arrays;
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
          "U\\n".repeat(30),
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
  void takesDigitsOnlyWhereJacksonReadsTheSameNumber() throws IOException {
    SeededRandom random = new SeededRandom("numbers");
    List<String> values =
        List.of(
            "0",
            "2",
            "16",
            "1024",
            "1099511627776",
            "99999999999999",
            "2.0",
            "1e3",
            "-4",
            "\"8\"",
            "[4]");
    List<String> gaps = List.of(",", ",", ", ", ", ", " ,", ",\n");
    int taken = 0;
    for (int round = 0; round < 500; round++) {
      StringBuilder text = new StringBuilder("[[");
      for (int count = random.nextInt(1000); count > 0; count--) {
        text.append(random.pick(values)).append(random.pick(gaps));
        text.append(
            random.nextInt(4) == 0 ? random.pick(List.of("8],[", "8], [ ", "8],[],[")) : "");
      }
      text.append(random.pick(List.of("4", "04", ",4", "4 4", "4x", "")))
          .append("]]")
          .append(" ".repeat(random.nextInt(30)));
      List<String> fast = new ArrayList<>();
      List<String> plain = new ArrayList<>();
      JsonParser ours = Json.parser(text.toString());
      JsonParser jacksons = new JsonFactory().createParser(new StringReader(text.toString()));
      try {
        while (jacksons.nextToken() != null) {
          plain.add(jacksons.getText());
        }
      } catch (JsonProcessingException fault) {
        plain.add(Json.fault(fault, 0).detail());
      }
      try {
        while (ours.nextToken() != null) {
          fast.add(ours.getText());
          long[] row = new long[5];
          int count = ours.hasToken(JsonToken.START_ARRAY) ? Json.takeDigits(ours, row) : 0;
          Arrays.stream(row, 0, count).forEach(value -> fast.add(Long.toString(value)));
          taken += count;
        }
      } catch (JsonProcessingException fault) {
        fast.add(Json.fault(fault, 0).detail());
      }
      assertThat(fast).isEqualTo(plain);
    }
    assertThat(taken).isPositive();
  }

  @Test
  void refusesATextThatEndsAnywhereAsJacksonDoes() throws IOException {
    String text = "[\"a\\n\\\"\",\"\",\"\\\\\"]";
    for (int end = 0; end <= text.length(); end++) {
      assertReadsAsJacksonDoes(text.substring(0, end));
    }
  }
}
