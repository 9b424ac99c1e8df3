package gridsolver.api.zones;

import static gridsolver.api.Svg.MARGIN;

import gridsolver.api.Svg;
import gridsolver.api.zones.LabelledMap.Role;
import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import org.jspecify.annotations.Nullable;

/** Draws a safe-zones map, with rows and columns numbered as they are in replies. */
public final class MapSvg {
  /** The costliest map of this side, all facing pairs, stays under 4 MB. */
  public static final int MAX_SIDE = 200;

  static final int CELL = 32;

  private static final int MAP_LEFT = MARGIN + 22;
  private static final int MAP_TOP = MARGIN + 16;
  private static final int LEGEND_WIDTH = 180;
  private static final int LEGEND_GAP = 24;
  private static final int LEGEND_LINE = 30;

  private MapSvg() {}

  /** The map as a puzzle: its arrows, and no hint of the solution. */
  public static String drawArrows(ArrowMap map) {
    Svg svg = begin(map, 0, 0, "");
    defineShapes(svg, Role.TAIL);
    svg.groupAt(MAP_LEFT, MAP_TOP);
    svg.add(
        "<rect x='0' y='0' width='%d' height='%d' fill='%s' stroke='%s' stroke-width='2'/>",
        map.columns() * CELL, map.rows() * CELL, Svg.WHITE, Svg.INK);
    drawGrid(svg, map, "#d5d9e0");
    drawCells(svg, map, null);
    return svg.add("</g>").finish();
  }

  public static String drawZones(ArrowMap map) {
    LabelledMap zoned = LabelledMap.of(map);
    boolean exits = zoned.count().exits() > 0;
    int legendWidth = Math.max(LEGEND_WIDTH, Svg.widthOf(zoned.outcome()) * 9 / 8);
    int legendHeight = (exits ? 6 : 5) * LEGEND_LINE;
    Svg svg =
        begin(map, LEGEND_GAP + legendWidth, legendHeight, " It needs " + zoned.outcome() + ".");
    defineShapes(svg, Role.values());
    svg.groupAt(MAP_LEFT, MAP_TOP);
    ZoneShapes.drawFills(svg, zoned);
    drawGrid(svg, map, Svg.WHITE);
    ZoneShapes.drawBorders(svg, zoned);
    ZoneShapes.drawLoops(svg, zoned);
    drawCells(svg, map, zoned);
    drawLegend(svg, zoned, exits);
    return svg.add("</g>").finish();
  }

  private static Svg begin(ArrowMap map, int legendWidth, int legendHeight, String outcome) {
    int width = MAP_LEFT + map.columns() * CELL + legendWidth + MARGIN;
    int height = MAP_TOP + Math.max(map.rows() * CELL, legendHeight) + MARGIN;
    String description = "A map of " + map.rows() + " x " + map.columns() + " arrows." + outcome;
    return new Svg(width, height, "Safe zones", description);
  }

  /** Faint lines between cells, and their numbers along the top and the left. */
  private static void drawGrid(Svg svg, ArrowMap map, String colour) {
    StringBuilder lines = new StringBuilder();
    svg.add("<g font-size='11' fill='%s' text-anchor='middle'>", Svg.SOFT_INK);
    for (int row = 0; row < map.rows(); row++) {
      svg.add("<text x='-14' y='%d'>%d</text>", row * CELL + CELL / 2 + 4, row);
      lines.append(row == 0 ? "" : "M1 " + row * CELL + "H" + (map.columns() * CELL - 1));
    }
    for (int column = 0; column < map.columns(); column++) {
      svg.add("<text x='%d' y='-8'>%d</text>", column * CELL + CELL / 2, column);
      lines.append(column == 0 ? "" : "M" + column * CELL + " 1V" + (map.rows() * CELL - 1));
    }
    svg.add("</g><path d='%s' stroke='%s' stroke-opacity='.6'/>\n", lines, colour);
  }

  private static void drawCells(Svg svg, ArrowMap map, @Nullable LabelledMap zoned) {
    for (int row = 0; row < map.rows(); row++) {
      svg.groupAt(CELL / 2, row * CELL + CELL / 2);
      for (int column = 0; column < map.columns(); column++) {
        Role role = zoned == null ? Role.TAIL : zoned.role(row, column);
        svg.use(shapeId(role, map.arrow(row, column)), column * CELL);
      }
      svg.add("</g>\n");
    }
  }

  private static void drawLegend(Svg svg, LabelledMap zoned, boolean exits) {
    svg.groupAt(zoned.map().columns() * CELL + LEGEND_GAP, 0);
    svg.add("<text x='0' y='20' font-size='15' font-weight='bold'>%s</text>", zoned.outcome());
    int line = 1;
    drawKey(svg, line++, Role.ZONE, "Safe zone, on a loop");
    if (exits) {
      drawKey(svg, line++, Role.EXIT, "Safe zone, at an exit");
    }
    drawKey(svg, line++, Role.LOOP, "Rest of the loop");
    drawKey(svg, line++, Role.TAIL, "On the way to a zone");
    svg.groupAt(12, line * LEGEND_LINE + LEGEND_LINE / 2);
    svg.add(
        """
        <rect x='-10' y='-10' width='20' height='20' fill='none' stroke='%s' stroke-width='3'/>\
        <text x='22' y='5'>Cells that share a zone</text></g></g>\
        """,
        Svg.INK);
  }

  private static void drawKey(Svg svg, int line, Role role, String meaning) {
    svg.groupAt(12, line * LEGEND_LINE + LEGEND_LINE / 2);
    svg.use(shapeId(role, Arrow.RIGHT), 0);
    svg.add("<text x='22' y='5'>%s</text></g>\n", meaning);
  }

  /** Names a shape that is centred on the origin. */
  private static String shapeId(Role role, Arrow arrow) {
    return "" + role.name().charAt(0) + arrow.letter();
  }

  /** Roles differ in shape and weight, never in colour alone. */
  private static void defineShapes(Svg svg, Role... roles) {
    svg.add("<defs>");
    for (Role role : roles) {
      for (Arrow arrow : Arrow.values()) {
        svg.add(
            "<g id='%s' transform='rotate(%d)'>",
            shapeId(role, arrow), Svg.rotation(arrow.letter()));
        drawPointingRight(svg, role);
      }
    }
    svg.add("</defs>\n");
  }

  private static void drawPointingRight(Svg svg, Role role) {
    svg.add(
        switch (role) {
          case TAIL -> "";
          case LOOP -> "<circle r='10' fill='%2$s' stroke='%1$s' stroke-width='2'/>";
          case ZONE -> "<circle r='11' fill='%1$s' stroke='%1$s' stroke-width='2'/>";
          case EXIT -> "<path d='M-11-10H5L15 0 5 10h-16z' fill='%1$s'/>";
        },
        Svg.INK,
        Svg.WHITE);
    svg.add(
        """
        <path d='%s' fill='none' stroke='%s' stroke-width='2' stroke-linecap='round' \
        stroke-linejoin='round'/></g>
        """,
        role == Role.TAIL ? "M-7 0H7M2-5 7 0 2 5" : "M-5 0H5M1-4 5 0 1 4",
        role == Role.TAIL ? Svg.SOFT_INK : role == Role.LOOP ? Svg.INK : Svg.WHITE);
  }
}
