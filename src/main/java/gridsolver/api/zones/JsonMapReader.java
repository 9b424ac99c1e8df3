package gridsolver.api.zones;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.api.GridSyntax;
import gridsolver.api.GridSyntax.RowParser;
import gridsolver.api.JsonInput;
import gridsolver.api.Line;
import gridsolver.api.ValidationRule;
import gridsolver.zones.ArrowMap;
import java.io.IOException;

/** Reads a map from a JSON array of rows, each a string or an array of one-arrow strings. */
final class JsonMapReader {
  private JsonMapReader() {}

  static ArrowMap read(JsonInput json, MapSyntax syntax) throws IOException {
    RowParser<ArrowMap> rows = null;
    for (int row = 0; json.parser().nextToken() != JsonToken.END_ARRAY; row++) {
      int start = json.tokenStart();
      Line line = Line.of(arrows(json, row));
      try {
        rows = rows == null ? startRows(line, syntax) : rows;
        add(line, rows);
      } catch (ApiException problem) {
        throw place(problem, json, start, row);
      }
    }
    if (rows == null) {
      throw ApiException.invalid("grid has no rows. Send at least one, as in [\"RL\",\"UU\"].");
    }
    return rows.build();
  }

  private static RowParser<ArrowMap> startRows(Line first, MapSyntax syntax) {
    int columns = syntax.width(first);
    if (columns == 0) {
      throw GridSyntax.emptyRow();
    }
    syntax.checkSize(1, columns);
    return syntax.rows(columns, "the first row has");
  }

  private static void add(Line line, RowParser<ArrowMap> rows) {
    if (rows.addPlain(line)) {
      return;
    }
    if (line.text().indexOf('\n') >= 0 || line.text().indexOf('\r') >= 0) {
      throw ApiException.invalid(
          "this row holds a line break. Make each row a string of its own, or use the field text.");
    }
    rows.add(line);
  }

  private static String arrows(JsonInput json, int row) throws IOException {
    JsonParser parser = json.parser();
    if (parser.hasToken(JsonToken.VALUE_STRING)) {
      return GridSyntax.withoutEmojiMarks(parser.getText()).stripTrailing();
    }
    if (!parser.isExpectedStartArrayToken()) {
      throw json.invalidValue(
              "grid[" + row + "]",
              " is not a row. A row is a string of arrows, or an array of one-arrow strings.")
          .withRule(ValidationRule.NOT_A_ROW);
    }
    StringBuilder arrows = new StringBuilder();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      String cell = GridSyntax.withoutEmojiMarks(parser.getText());
      if (cell.length() != 1 || ArrowAlphabet.of(cell.charAt(0)) == null) {
        throw json.invalidValue(
                "grid[" + row + "][" + arrows.length() + "]", MapSyntax.NOT_AN_ARROW)
            .withRule(ValidationRule.BAD_CELL)
            .withCell(row, arrows.length());
      }
      arrows.append(cell);
    }
    return arrows.toString();
  }

  /**
   * Moves an error from its column in a row to its place in the JSON, where the row is at start.
   */
  private static ApiException place(ApiException problem, JsonInput json, int start, int row) {
    ApiException.Cell cell = problem.cell();
    if (cell == null) {
      return problem.code() == ErrorCode.TOO_LARGE
          ? problem
          : json.locate(problem, start, "grid[" + row + "]");
    }
    int index =
        json.text().charAt(start) == '['
            ? startOfString(json.text(), start, cell.column())
            : startOfCharacter(json.text(), start + 1, problem.column() - 1);
    return json.locate(problem, index, "grid[" + row + "][" + cell.column() + "]");
  }

  /** The strings that are passed are arrows, and so hold no quote. */
  private static int startOfString(String json, int from, int passed) {
    int index = from;
    for (int quotes = 0; quotes <= 2 * passed; quotes++) {
      index = json.indexOf('"', index + 1);
    }
    return index;
  }

  private static int startOfCharacter(String json, int from, int passed) {
    int index = from;
    for (int left = passed; ; ) {
      boolean isHex = json.startsWith("\\u", index);
      int character = isHex ? Integer.parseInt(json, index + 2, index + 6, 16) : json.charAt(index);
      if (GridSyntax.takesAColumn((char) character) && left-- == 0) {
        return index;
      }
      index += isHex ? 6 : character == '\\' ? 2 : 1;
    }
  }
}
