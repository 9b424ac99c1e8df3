package gridsolver.api.zones;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Answer;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.Zone;
import gridsolver.zones.ZoneLabels;
import gridsolver.zones.ZonePage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The reply to safe-zones solve, with as much as its format shows.
 *
 * @param offset the index of the page's first zone
 * @param limit the most zones to list, or null if the request named no limit
 * @param labels null unless the request asked to explain
 */
record SolveAnswer(
    ArrowMap map, ZonePage page, int offset, @Nullable Integer limit, @Nullable ZoneLabels labels)
    implements Answer {
  @Override
  public int optionalItems() {
    return limit == null ? page.zones().size() : 0;
  }

  @Override
  public Answer withOptionalItems(int count) {
    ZonePage shorter = new ZonePage(page.count(), page.zones().subList(0, count));
    return new SolveAnswer(map, shorter, offset, limit, labels);
  }

  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeNumberField("answer", page.count().zones());
    json.writeNumberField("exits", page.count().exits());
    int next = offset + page.zones().size();
    if ((limit == null || limit > 0) && next < page.count().zones()) {
      json.writeNumberField("nextOffset", next);
    } else {
      json.writeNullField("nextOffset");
    }
    json.writeArrayFieldStart("zones");
    for (Zone zone : page.zones()) {
      json.writeStartObject();
      json.writeNumberField("row", zone.row());
      json.writeNumberField("column", zone.column());
      json.writeNumberField("loopLength", zone.loopLength());
      json.writeNumberField("cells", zone.cells());
      json.writeEndObject();
    }
    json.writeEndArray();
    if (labels != null) {
      writeLabels(labels, json);
    }
  }

  private void writeLabels(ZoneLabels labels, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("labels");
    for (int row = 0; row < map.rows(); row++) {
      json.writeStartArray();
      for (int column = 0; column < map.columns(); column++) {
        json.writeNumber(labels.at(row, column));
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  @Override
  public String text() {
    return page.count().zones() + "\n" + (labels == null ? "" : "\n" + MapText.drawZones(map));
  }

  @Override
  public String svg() {
    return MapSvg.drawZones(map);
  }
}
