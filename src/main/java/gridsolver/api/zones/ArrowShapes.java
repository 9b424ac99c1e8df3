package gridsolver.api.zones;

import gridsolver.api.Svg;
import gridsolver.api.zones.LabelledMap.Role;
import gridsolver.zones.Arrow;

/** The look of a map's cells. Roles differ in shape and weight, never in colour alone. */
final class ArrowShapes {
  static final int CELL = 32;

  private ArrowShapes() {}

  /** Names a shape that is centred on the origin. */
  static String id(Role role, Arrow arrow) {
    return "" + role.name().charAt(0) + arrow.letter();
  }

  static void define(Svg svg, Role... roles) {
    svg.add("<defs>");
    for (Role role : roles) {
      for (Arrow arrow : Arrow.values()) {
        svg.add("<g id='%s' transform='rotate(%d)'>", id(role, arrow), degrees(arrow));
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

  private static int degrees(Arrow arrow) {
    return switch (arrow) {
      case RIGHT -> 0;
      case DOWN -> 90;
      case LEFT -> 180;
      case UP -> 270;
    };
  }
}
