package gridsolver.api.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.problem.Problem;
import java.io.IOException;

/** Reads one puzzle's grids, from the text form or from a JSON array of rows. */
public final class GridReader<G> {
  private final Syntax<G> syntax;

  public GridReader(Syntax<G> syntax) {
    this.syntax = syntax;
  }

  public G fromText(String text) {
    return new TextGrid<>(syntax, withoutEmojiMarks(text)).read();
  }

  /** Drops the unseen character that makes the one before it an emoji. */
  public static String withoutEmojiMarks(String text) {
    return text.replace("\uFE0F", "");
  }

  /** Reads the value that the parser stands on. After a {@link Problem} it may stand inside it. */
  public G fromJson(JsonParser json) throws IOException {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw Problem.invalid(
          "grid is "
              + Json.describe(json)
              + ", but it must be an array of rows."
              + " To send a grid in the judge's format, use the field text.");
    }
    return syntax.fromJson(json);
  }
}
