package gridsolver.api.zones;

import static gridsolver.api.zones.MapSvg.CELL;

import gridsolver.api.Svg;
import gridsolver.api.zones.LabelledMap.Role;
import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;

/** What lies under a solved map's arrows: the zones' colours, their borders and their loops. */
final class ZoneShapes {
  /** All light, so that dark arrows and borders show on each. */
  private static final String[] FILLS = {
    "#a8d8f5", "#ffd08a", "#a3e0c4", "#f3bcd8", "#f8f2a6", "#c9c2f2", "#f7b39b", "#dde4e8"
  };

  private ZoneShapes() {}

  static void drawFills(Svg svg, LabelledMap zoned) {
    ArrowMap map = zoned.map();
    int[] colours = chooseColours(zoned);
    for (int colour = 0; colour < Math.min(FILLS.length, colours.length); colour++) {
      StringBuilder runs = new StringBuilder();
      for (int row = 0; row < map.rows(); row++) {
        int start = 0;
        for (int end = 1; end <= map.columns(); end++) {
          if (zoned.hasBorderLeft(row, end)) {
            if (colours[zoned.zone(row, start)] == colour) {
              moveTo(runs, start, row).append('h').append(end - start);
              runs.append("v1H").append(start).append('z');
            }
            start = end;
          }
        }
      }
      inCells(svg, runs).add("fill='%s'/>\n", FILLS[colour]);
    }
  }

  static void drawBorders(Svg svg, LabelledMap zoned) {
    ArrowMap map = zoned.map();
    StringBuilder edges = new StringBuilder();
    for (int row = 0; row <= map.rows(); row++) {
      for (int column = 0; column <= map.columns(); column++) {
        if (zoned.hasBorderAbove(row, column)) {
          moveTo(edges, column, row).append("h1");
        }
        if (zoned.hasBorderLeft(row, column)) {
          moveTo(edges, column, row).append("v1");
        }
      }
    }
    inCells(svg, edges)
        .add("stroke='%s' stroke-width='.09375' stroke-linecap='square'/>\n", Svg.INK);
  }

  /** Joins each cell of a loop to the next, centre to centre. */
  static void drawLoops(Svg svg, LabelledMap zoned) {
    ArrowMap map = zoned.map();
    StringBuilder links = new StringBuilder();
    for (int row = 0; row < map.rows(); row++) {
      for (int column = 0; column < map.columns(); column++) {
        Role role = zoned.role(row, column);
        if (role == Role.LOOP || role == Role.ZONE) {
          Arrow arrow = map.arrow(row, column);
          moveTo(links, column, row).append(arrow.rowStep() == 0 ? 'h' : 'v');
          links.append(arrow.rowStep() + arrow.columnStep());
        }
      }
    }
    svg.groupAt(CELL / 2, CELL / 2);
    inCells(svg, links).add("stroke='%s' stroke-width='.1875'/></g>\n", Svg.INK);
  }

  /** Takes the colours in turn, passing over any that a touching zone has. */
  private static int[] chooseColours(LabelledMap zoned) {
    int[] colours = new int[zoned.count().zones()];
    List<List<Integer>> earlierNeighbours = earlierNeighbours(zoned);
    for (int zone = 0; zone < colours.length; zone++) {
      boolean[] taken = new boolean[FILLS.length];
      for (int neighbour : earlierNeighbours.get(zone)) {
        taken[colours[neighbour]] = true;
      }
      // If neighbours have every colour, the border alone tells the zones apart.
      int skipped = 0;
      while (skipped < FILLS.length && taken[(zone + skipped) % FILLS.length]) {
        skipped++;
      }
      colours[zone] = (zone + skipped) % FILLS.length;
    }
    return colours;
  }

  private static List<List<Integer>> earlierNeighbours(LabelledMap zoned) {
    List<List<Integer>> neighbours = new ArrayList<>();
    for (int zone = 0; zone < zoned.count().zones(); zone++) {
      neighbours.add(new ArrayList<>());
    }
    for (int row = 0; row < zoned.map().rows(); row++) {
      for (int column = 0; column < zoned.map().columns(); column++) {
        int zone = zoned.zone(row, column);
        for (Arrow side : Arrow.values()) {
          int other = zoned.zone(row + side.rowStep(), column + side.columnStep());
          if (other >= 0 && other < zone) {
            neighbours.get(zone).add(other);
          }
        }
      }
    }
    return neighbours;
  }

  /** Opens a path that is measured in cells, which keeps its numbers short. */
  private static Svg inCells(Svg svg, StringBuilder outline) {
    return svg.add("<path d='%s' transform='scale(%d)' ", outline, CELL);
  }

  private static StringBuilder moveTo(StringBuilder outline, int column, int row) {
    return outline.append('M').append(column).append(' ').append(row);
  }
}
