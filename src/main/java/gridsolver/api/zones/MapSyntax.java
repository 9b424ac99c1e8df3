package gridsolver.api.zones;

import gridsolver.api.GridSyntax;
import gridsolver.api.JsonInput;
import gridsolver.api.Line;
import gridsolver.api.ValidationRule;
import gridsolver.zones.ArrowMap;
import java.io.IOException;

/** What a map of arrows looks like. */
final class MapSyntax implements GridSyntax<ArrowMap> {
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
    return ArrowCounts.isMostlyArrows(line);
  }

  @Override
  public int width(Line line) {
    return MapRowParser.width(line);
  }

  @Override
  public void checkSize(long rows, long columns) {
    MapRowParser.checkSize(rows, columns);
  }

  @Override
  public void checkHeaderless(int rows, int columns, Line last) {
    if (rows == 1) {
      throw last.error(
          ValidationRule.NO_HEADER,
          "these %s arrows could be one row, or several that ran together. Put %s above them."
              .formatted(columns, headerAdvice()));
    }
  }

  @Override
  public RowParser<ArrowMap> rows(int columns, String widthSource) {
    return new MapRowParser(columns, widthSource);
  }

  @Override
  public ArrowMap fromRows(JsonInput json) throws IOException {
    return JsonMapReader.read(json);
  }
}
