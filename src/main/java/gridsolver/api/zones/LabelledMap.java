package gridsolver.api.zones;

import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import gridsolver.zones.Zone;
import gridsolver.zones.ZoneCount;
import gridsolver.zones.ZoneLabels;
import gridsolver.zones.ZonePage;
import java.util.Arrays;
import java.util.List;

/** A map to draw: each cell's zone, and the part that the cell plays in it. */
record LabelledMap(ArrowMap map, ZoneCount count, ZoneLabels labels, List<Role> roles) {
  enum Role {
    TAIL,
    LOOP,
    ZONE,
    EXIT
  }

  private static final int OUTSIDE = -1;

  static LabelledMap of(ArrowMap map) {
    Role[] roles = new Role[map.rows() * map.columns()];
    Arrays.fill(roles, Role.TAIL);
    ZonePage page = SafeZones.locate(map, 0, roles.length);
    for (Zone zone : page.zones()) {
      int row = zone.row();
      int column = zone.column();
      roles[row * map.columns() + column] = zone.loopLength() == 0 ? Role.EXIT : Role.ZONE;
      for (int step = 1; step < zone.loopLength(); step++) {
        Arrow arrow = map.arrow(row, column);
        row += arrow.rowStep();
        column += arrow.columnStep();
        roles[row * map.columns() + column] = Role.LOOP;
      }
    }
    return new LabelledMap(map, page.count(), SafeZones.label(map), List.of(roles));
  }

  Role role(int row, int column) {
    return roles.get(row * map.columns() + column);
  }

  /** The cell's index in the list of zones, or a negative number beyond the map. */
  int zone(int row, int column) {
    boolean inside = row >= 0 && row < map.rows() && column >= 0 && column < map.columns();
    return inside ? labels.at(row, column) : OUTSIDE;
  }

  boolean hasBorderAbove(int row, int column) {
    return zone(row, column) != zone(row - 1, column);
  }

  boolean hasBorderLeft(int row, int column) {
    return zone(row, column) != zone(row, column - 1);
  }

  String outcome() {
    String zones = count.zones() + (count.zones() == 1 ? " safe zone" : " safe zones");
    return count.exits() == 0
        ? zones
        : zones + ", " + count.exits() + (count.exits() == 1 ? " at an exit" : " at exits");
  }
}
