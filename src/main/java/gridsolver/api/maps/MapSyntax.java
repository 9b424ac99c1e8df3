package gridsolver.api.maps;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.problem.Problem;
import gridsolver.api.read.Json;
import gridsolver.api.read.Line;
import gridsolver.api.read.Syntax;
import gridsolver.zones.ArrowMap;
import java.io.IOException;

/** What a map of arrows looks like. */
final class MapSyntax implements Syntax<ArrowMap> {
  @Override
  public int headerLength() {
    return 2;
  }

  @Override
  public String headerAdvice() {
    return "a line with the sides N M (rows, then columns, such as 3 4)";
  }

  @Override
  public boolean hasNumberCells() {
    return false;
  }

  @Override
  public boolean holdsCells(Line line) {
    return ArrowCensus.isMostlyArrows(line);
  }

  @Override
  public int width(Line line) {
    return ArrowCensus.of(line, Alphabet.LETTERS).characters();
  }

  @Override
  public void checkSize(long rows, long columns) {
    MapRows.checkSize(rows, columns);
  }

  @Override
  public void checkHeaderless(int rows, int columns, Line last) {
    if (rows == 1) {
      throw last.fault(
          "these "
              + columns
              + " arrows could be one row, or several that ran together. Put "
              + headerAdvice()
              + " above them.");
    }
  }

  @Override
  public Rows<ArrowMap> rows(int columns, String widthSource) {
    return new MapRows(columns, widthSource);
  }

  @Override
  public ArrowMap fromRows(JsonParser json) throws IOException {
    Rows<ArrowMap> rows = null;
    for (int index = 0; json.nextToken() != JsonToken.END_ARRAY; index++) {
      Line row = Line.ofJson(rowText(json, index), index);
      if (rows == null) {
        int columns = width(row);
        Json.checkRowWidth(index, columns, columns);
        checkSize(1, columns);
        rows = rows(columns, "grid[0] has");
      }
      rows.add(row);
    }
    if (rows == null) {
      throw Problem.invalid("grid has no rows. Send at least one, as in [\"RL\",\"UU\"].");
    }
    return rows.build();
  }

  private static String rowText(JsonParser json, int row) throws IOException {
    if (json.currentToken() == JsonToken.VALUE_STRING) {
      String arrows = Syntax.withoutEmojiMarks(Json.longText(json)).stripTrailing();
      if (arrows.indexOf('\n') >= 0 || arrows.indexOf('\r') >= 0) {
        throw Problem.invalid(
            "grid["
                + row
                + "] holds a line break. Make each row a string of its own, or use the field text.");
      }
      return arrows;
    }
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw Problem.invalid(
          "grid["
              + row
              + "] is "
              + Json.describe(json)
              + ", but a row is a string of arrows, or an array of one-arrow strings.");
    }
    StringBuilder arrows = new StringBuilder();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      String cell = Syntax.withoutEmojiMarks(json.getText());
      if (cell.length() != 1 || Alphabet.of(cell.charAt(0)) == null) {
        throw Problem.invalid(
            "grid["
                + row
                + "]["
                + arrows.length()
                + "]: "
                + Json.describe(json)
                + MapRows.NOT_AN_ARROW);
      }
      arrows.append(cell);
    }
    return arrows.toString();
  }
}
