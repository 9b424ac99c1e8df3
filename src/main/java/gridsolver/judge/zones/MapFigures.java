package gridsolver.judge.zones;

import gridsolver.api.zones.MapText;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.Zone;
import java.util.Comparator;
import java.util.List;

/** Draws a map's zones. */
public final class MapFigures {
  /** A drawing takes two lines a row, and would bury the report. */
  private static final int LONGEST_DRAWN_SIDE = 24;

  public Message title() {
    return Message.of("zones.report.title");
  }

  public String solution(ArrowMap map, Messages messages) {
    List<Zone> zones = SafeZonesProblem.zones(map);
    if (Math.max(map.rows(), map.columns()) <= LONGEST_DRAWN_SIDE) {
      return MapText.panels(map) + messages.format("zones.report.key") + "\n";
    }
    Zone largest = zones.stream().max(Comparator.comparingInt(Zone::cells)).orElseThrow();
    return messages.format(
            "zones.report.too-large",
            zones.size(),
            largest.cells(),
            largest.loopLength(),
            largest.row(),
            largest.column())
        + "\n";
  }
}
