package gridsolver.api.maps;

import gridsolver.api.maps.ZonedMap.Role;
import gridsolver.api.picture.Svg;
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
    svg.open("defs").children();
    for (Role role : roles) {
      for (Arrow arrow : Arrow.values()) {
        svg.open("g").set("id", id(role, arrow));
        svg.set("transform", "rotate(" + degrees(arrow) + ")").children();
        drawPointingRight(svg, role);
        svg.close("g").newLine();
      }
    }
    svg.close("defs").newLine();
  }

  private static void drawPointingRight(Svg svg, Role role) {
    if (role == Role.EXIT) {
      svg.path("M-11-10H5L15 0 5 10h-16z").set("fill", Svg.INK).end();
    } else if (role != Role.TAIL) {
      svg.open("circle").set("r", role == Role.ZONE ? 11 : 10);
      svg.set("fill", role == Role.ZONE ? Svg.INK : Svg.WHITE).stroke(Svg.INK, 2).end();
    }
    svg.path(role == Role.TAIL ? "M-7 0H7M2-5 7 0 2 5" : "M-5 0H5M1-4 5 0 1 4").set("fill", "none");
    svg.stroke(arrowColour(role), 2);
    svg.set("stroke-linecap", "round").set("stroke-linejoin", "round").end();
  }

  private static String arrowColour(Role role) {
    return switch (role) {
      case TAIL -> Svg.SOFT_INK;
      case LOOP -> Svg.INK;
      case ZONE, EXIT -> Svg.WHITE;
    };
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
