package gridsolver.api.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import gridsolver.api.problem.Excerpt;
import gridsolver.api.problem.Problem;
import java.io.IOException;

/** The one Jackson factory, and the wording of faults in JSON. */
public final class Json {
  // A map in the text form is one string, which may pass Jackson's default of 20 million
  // characters.
  public static final JsonFactory FACTORY =
      new Factory()
          // By default each of serve's threads would keep the largest buffers that it ever needed.
          .setRecyclerPool(JsonRecyclerPools.newBoundedPool(4))
          .setStreamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build());

  private static final int MAX_REASON_LENGTH = 160;

  private Json() {}

  /** A parser of the text, past any byte-order mark. */
  public static JsonParser parser(String text) {
    return ((Factory) FACTORY).parser(text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  /** The same as {@code getText}, and much faster for a string that may hold a grid. */
  public static String longText(JsonParser json) throws IOException {
    json.finishToken();
    return json.getText();
  }

  /**
   * Skips the making of tokens for the commonest values in a grid: see {@link
   * TextParser#takeDigits}.
   */
  public static int takeDigits(JsonParser json, long[] values) {
    return ((TextParser) json).takeDigits(values);
  }

  /** All that a parser from {@link #parser} reads. */
  public static String wholeText(JsonParser json) {
    return ((TextParser) json).text;
  }

  /** Names the value that the parser stands on. */
  public static String describe(JsonParser json) throws IOException {
    if (json.currentToken() == JsonToken.START_ARRAY) {
      return "an array";
    }
    return json.currentToken() == JsonToken.START_OBJECT ? "an object" : Excerpt.of(json.getText());
  }

  /**
   * Rewords a syntax error.
   *
   * @param linesBefore the lines of the file that came before the parsed text
   */
  public static Problem fault(JsonProcessingException error, long linesBefore) {
    String detail = "this is not valid JSON: " + reason(error) + ".";
    JsonLocation place = error.getLocation();
    return place == null
        ? Problem.invalid("Somewhere, " + detail)
        : Problem.invalidAt(
            linesBefore + place.getLineNr(), Math.max(1, place.getColumnNr()), detail);
  }

  private static String reason(JsonProcessingException error) {
    if (error instanceof StreamConstraintsException) {
      return "it is nested too deeply, or a number or a name is too long";
    }
    if (error instanceof JsonEOFException) {
      return "it ends before its last quote, bracket or brace is closed";
    }
    // What follows these words is advice on configuring Jackson, which a caller cannot take.
    String reason =
        error.getOriginalMessage()
            .split(": enable `| \\(not recognized| \\(for \\w+ starting| \\(consider", 2)[0];
    return Excerpt.printable(reason, MAX_REASON_LENGTH);
  }

  public static void checkRowWidth(int row, int width, int firstWidth) {
    if (width == 0) {
      throw Problem.invalid("grid[" + row + "] is empty. A row has at least one cell.");
    }
    if (width != firstWidth) {
      throw Problem.invalid(
          "grid["
              + row
              + "] has a width of "
              + width
              + ", but grid[0] has "
              + firstWidth
              + ". Make all rows the same length.");
    }
  }

  private static final class Factory extends JsonFactory {
    private static final long serialVersionUID = 1L;

    JsonParser parser(String text) {
      return new TextParser(
          text,
          _createContext(_createContentReference(text), false),
          _parserFeatures,
          _rootCharSymbols.makeChild());
    }
  }
}
