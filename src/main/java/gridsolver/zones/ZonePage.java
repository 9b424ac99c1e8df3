package gridsolver.zones;

import java.util.List;

/**
 * One page of a map's zones.
 *
 * @param count the count for the whole map
 * @param zones the zones asked for, in reading order; unmodifiable
 */
public record ZonePage(ZoneCount count, List<Zone> zones) {
  public ZonePage {
    zones = List.copyOf(zones);
  }
}
