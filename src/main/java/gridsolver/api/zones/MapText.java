package gridsolver.api.zones;

import gridsolver.zones.ArrowMap;

/** Draws a solved map for a terminal, with walls between its zones. */
public final class MapText {
  public static final int MAX_SIDE = 60;

  /** A wider map is drawn in panels, one below the other, so that no line passes 100 columns. */
  private static final int MAX_PANEL_COLUMNS = 24;

  private static final String MARGIN = "   ";

  private MapText() {}

  /** The drawing without its key. It ends in a blank line. */
  public static String panels(ArrowMap map) {
    return panels(LabelledMap.of(map)).toString();
  }

  private static StringBuilder panels(LabelledMap zoned) {
    ArrowMap map = zoned.map();
    int panels = (map.columns() - 1) / MAX_PANEL_COLUMNS + 1;
    int panelColumns = (map.columns() - 1) / panels + 1;
    StringBuilder text = new StringBuilder();
    for (int first = 0; first < map.columns(); first += panelColumns) {
      appendPanel(text, zoned, first, Math.min(first + panelColumns, map.columns()));
    }
    return text;
  }

  public static String drawZones(ArrowMap map) {
    LabelledMap zoned = LabelledMap.of(map);
    StringBuilder text = panels(zoned);
    text.append(zoned.outcome()).append(". Walls enclose the cells that share a zone.\n");
    text.append("[>] safe zone on a loop   (>) rest of the loop");
    text.append(zoned.count().exits() > 0 ? "   {>} safe zone at an exit\n" : "\n");
    return text.toString();
  }

  /** Appends the columns from {@code first} to just before {@code end}. */
  private static void appendPanel(StringBuilder text, LabelledMap zoned, int first, int end) {
    StringBuilder ruler = new StringBuilder(MARGIN);
    for (int column = first; column < end; column++) {
      ruler.append(' ').append(number(column)).append(' ');
    }
    appendLine(text, ruler);
    for (int row = 0; row < zoned.map().rows(); row++) {
      appendLine(text, wallsAbove(zoned, row, first, end));
      appendLine(text, cells(zoned, row, first, end));
    }
    appendLine(text, wallsAbove(zoned, zoned.map().rows(), first, end));
    text.append('\n');
  }

  private static StringBuilder wallsAbove(LabelledMap zoned, int row, int first, int end) {
    StringBuilder line = new StringBuilder(MARGIN);
    for (int column = first; column < end; column++) {
      line.append(corner(zoned, row, column));
      line.append(zoned.hasBorderAbove(row, column) ? "---" : "   ");
    }
    return line.append(corner(zoned, row, end));
  }

  /** What stands at a cell's top left corner. */
  private static char corner(LabelledMap zoned, int row, int column) {
    boolean across = zoned.hasBorderAbove(row, column - 1) || zoned.hasBorderAbove(row, column);
    boolean down = zoned.hasBorderLeft(row - 1, column) || zoned.hasBorderLeft(row, column);
    if (across) {
      return down ? '+' : '-';
    }
    return down ? '|' : ' ';
  }

  private static StringBuilder cells(LabelledMap zoned, int row, int first, int end) {
    StringBuilder line = new StringBuilder(number(row)).append(' ');
    for (int column = first; column < end; column++) {
      line.append(zoned.hasBorderLeft(row, column) ? '|' : ' ').append(cell(zoned, row, column));
    }
    return line.append(zoned.hasBorderLeft(row, end) ? '|' : ' ');
  }

  private static String cell(LabelledMap zoned, int row, int column) {
    char arrow = "^v<>".charAt("UDLR".indexOf(zoned.map().arrow(row, column).letter()));
    return switch (zoned.role(row, column)) {
      case TAIL -> " " + arrow + " ";
      case LOOP -> "(" + arrow + ")";
      case ZONE -> "[" + arrow + "]";
      case EXIT -> "{" + arrow + "}";
    };
  }

  private static String number(int value) {
    return (value < 10 ? " " : "") + value;
  }

  private static void appendLine(StringBuilder text, StringBuilder line) {
    text.append(line.toString().stripTrailing()).append('\n');
  }
}
