package gridsolver.judge.zones;

import gridsolver.api.zones.MapText;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Figures;
import gridsolver.judge.report.Messages;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.Zone;
import java.util.Comparator;
import java.util.List;

/** Draws a map's zones. */
public final class MapFigures implements Figures<ArrowMap> {
  /** A drawing takes two lines a row, and would bury the report. */
  private static final int LONGEST_DRAWN_SIDE = 24;

  @Override
  public Message title() {
    return Message.of("zones.report.title");
  }

  @Override
  public String solution(ArrowMap map, Messages sentences) {
    List<Zone> zones = MapSubject.zones(map);
    if (Math.max(map.rows(), map.columns()) <= LONGEST_DRAWN_SIDE) {
      return MapText.panels(map) + sentences.format("zones.report.key") + "\n";
    }
    Zone largest = zones.stream().max(Comparator.comparingInt(Zone::cells)).orElseThrow();
    return sentences.format(
            "zones.report.too-large",
            zones.size(),
            largest.cells(),
            largest.loopLength(),
            largest.row(),
            largest.column())
        + "\n";
  }
}
