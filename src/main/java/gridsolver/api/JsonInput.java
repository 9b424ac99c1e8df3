package gridsolver.api;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/** Jackson's parser over one text, and the API's errors for places in that text. */
public record JsonInput(String text, JsonParser parser, LineCounter lines) {
  /** Reads the value that starts at the parser's current token, which is null in an empty text. */
  public interface ValueReader<T> {
    T read(JsonInput json) throws IOException;
  }

  /** Our words for what the parser expected, keyed by a phrase of its own message. */
  private static final Map<String, String> EXPECTED =
      Map.of(
          "double-quote to start", "a name in double quotes",
          "expecting a colon", "a colon",
          "expecting comma", "a comma or a closing bracket",
          "close marker", "a value or another closing bracket",
          "Unrecognized character escape", "an escape, such as n or a second backslash,",
          "hex-digit", "a hex digit");

  /**
   * Reads a text that follows {@code linesBefore} lines of its file.
   *
   * @throws ApiException if the text is not valid JSON
   */
  public static <T> T parse(String text, long linesBefore, ValueReader<T> reader) {
    String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
    try (JsonParser parser = Json.FACTORY.createParser(unmarked)) {
      JsonInput json = new JsonInput(unmarked, parser, new LineCounter(unmarked, linesBefore));
      try {
        parser.nextToken();
        return reader.read(json);
      } catch (JsonProcessingException failure) {
        throw json.syntaxError(failure);
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** The index in {@link #text} at which the current token starts. */
  public int tokenStart() {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  /** The index in {@link #text} up to which the parser has read. */
  public int position() {
    return (int) parser.currentLocation().getCharOffset();
  }

  /** Names the current value for a message. */
  public String describe() throws IOException {
    if (parser.currentToken().isScalarValue()) {
      return Excerpt.of(parser.getText());
    }
    return parser.isExpectedStartArrayToken() ? "an array" : "an object";
  }

  /** An error in the current value, as a sentence that starts with that value. */
  public ApiException invalidValue(String path, String sentence) throws IOException {
    return locate(ApiException.invalid(describe() + sentence), tokenStart(), path);
  }

  /**
   * Gives an error the line and column of an index in {@link #text}: see {@link ApiException#at}.
   */
  public ApiException locate(ApiException problem, int index, String path) {
    return lines.locate(problem, index, path);
  }

  /** Rejects anything after the value that has been read. */
  public void requireEnd() {
    String rest = text.substring(position()).stripLeading();
    if (!rest.isEmpty()) {
      String detail =
          "more follows the end of the JSON. Send several grids inside cases, or one a line in a .jsonl file.";
      throw locate(
          ApiException.invalid(detail).withRule(ValidationRule.BAD_JSON),
          text.length() - rest.length(),
          "");
    }
  }

  /** The parser's failure in the API's words. */
  private ApiException syntaxError(JsonProcessingException failure) {
    if (failure instanceof StreamConstraintsException) {
      return syntaxError("it is nested too deeply", tokenStart());
    }
    int end = position();
    boolean isOpen =
        !parser.getParsingContext().inRoot() && !Separators.closes(text.charAt(end - 1));
    if (failure instanceof JsonEOFException || (isOpen && end == text.length())) {
      return syntaxError(
          "it ends before its last quote, bracket or brace is closed, so it seems to be cut short",
          end);
    }
    // The parser stops just after the character or the word that it cannot take.
    int start = end - 1;
    for (Map.Entry<String, String> expected : EXPECTED.entrySet()) {
      if (failure.getOriginalMessage().contains(expected.getKey())) {
        return unexpected(start, end, expected.getValue());
      }
    }
    while (start > 0 && isInWord(start) && isInWord(start - 1)) {
      start--;
    }
    return unexpected(start, end, "a value, with any text in double quotes,");
  }

  private boolean isInWord(int index) {
    return !Separators.isSeparator(text.charAt(index)) && text.charAt(index) != ':';
  }

  private ApiException unexpected(int start, int end, String expected) {
    String found = text.substring(start, Math.max(end, text.offsetByCodePoints(start, 1)));
    return syntaxError(Excerpt.of(found) + " stands where " + expected + " belongs", start);
  }

  private ApiException syntaxError(String reason, int index) {
    ApiException problem = ApiException.invalid("this is not valid JSON: " + reason + ".");
    return locate(problem.withRule(ValidationRule.BAD_JSON), index, "");
  }
}
