package gridsolver.api.game2048;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.ApiException;
import gridsolver.api.GridSyntax;
import gridsolver.api.JsonInput;
import gridsolver.api.ValidationRule;
import gridsolver.api.WholeNumber;
import gridsolver.game2048.Board;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a board from a JSON array of rows. */
final class JsonBoardReader {
  /** A number with more digits may not fit a long. */
  private static final int MAX_LONG_DIGITS = 18;

  private JsonBoardReader() {}

  static Board read(JsonInput json) throws IOException {
    List<long[]> rows = new ArrayList<>();
    long[] cells = new long[Board.MAX_SIDE];
    while (json.parser().nextToken() != JsonToken.END_ARRAY) {
      BoardRowParser.checkSide(rows.size() + 1L);
      int start = json.tokenStart();
      int width = readRow(json, rows.size(), cells);
      if (width == 0 || (!rows.isEmpty() && width != rows.get(0).length)) {
        ApiException problem =
            width == 0 ? GridSyntax.emptyRow() : uneven(width, rows.get(0).length);
        throw json.locate(problem, start, "grid[" + rows.size() + "]");
      }
      rows.add(Arrays.copyOf(cells, width));
    }
    if (rows.isEmpty()) {
      throw ApiException.invalid("grid has no rows. Send at least one, as in [[2,2],[4,0]].");
    }
    return Board.of(rows.toArray(new long[0][]));
  }

  /** Fills {@code cells} from the current array, and returns its width. */
  private static int readRow(JsonInput json, int row, long[] cells) throws IOException {
    JsonParser parser = json.parser();
    if (!parser.isExpectedStartArrayToken()) {
      throw json.invalidValue(
              "grid[" + row + "]",
              " is not a row. A row is an array of tiles, as in [[2,2],[4,0]].")
          .withRule(ValidationRule.NOT_A_ROW);
    }
    int width = 0;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      BoardRowParser.checkSide(width + 1L);
      long tile =
          parser.isExpectedNumberIntToken() && parser.getTextLength() <= MAX_LONG_DIGITS
              ? parser.getLongValue()
              : WholeNumber.parse(parser.getText());
      if (!Board.isTile(tile)) {
        throw json.invalidValue("grid[" + row + "][" + width + "]", BoardRowParser.NOT_A_TILE)
            .withRule(ValidationRule.BAD_CELL)
            .withCell(row, width);
      }
      cells[width++] = tile;
    }
    return width;
  }

  private static ApiException uneven(int width, int firstWidth) {
    return ApiException.invalid(
            "this row's width is %s, but the first row has %s. Make all rows the same length."
                .formatted(width, firstWidth))
        .withRule(ValidationRule.ROW_WIDTH)
        .withWidths(width, firstWidth);
  }
}
