package gridsolver.api.zones;

import static gridsolver.api.Option.ECHO;
import static gridsolver.api.Option.EXPLAIN;
import static gridsolver.api.Option.FAMILY;
import static gridsolver.api.Option.FORMAT;
import static gridsolver.api.Option.SEED;
import static gridsolver.api.Option.SIZE;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Action;
import gridsolver.api.Answer;
import gridsolver.api.ApiException;
import gridsolver.api.Format;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.ReplyLimit;
import gridsolver.api.RequestLimits;
import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import gridsolver.zones.ZonePage;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The safe-zones solver, as a {@link Puzzle}. */
public final class SafeZonesPuzzle extends Puzzle<ArrowMap> {
  static final Option<Integer> LIMIT =
      Option.range(
          "limit", 0, Option.UNBOUNDED, 1_000, "The most zones to list in json (default 1000).");
  static final Option<Integer> OFFSET =
      Option.range("offset", 0, Option.UNBOUNDED, 0, "The first zone to list (default 0).");
  public static final SafeZonesPuzzle INSTANCE = new SafeZonesPuzzle();

  private static final int JUDGE_SIDE = 1000;
  private static final int MIN_ZONE_BYTES =
      "{\"row\":0,\"column\":0,\"loopLength\":0,\"cells\":1},".length();
  private static final int MIN_LABEL_BYTES = "0,".length();

  private SafeZonesPuzzle() {
    super(
        "safe-zones",
        new MapSyntax(),
        Map.of(
            Action.SOLVE, List.of(LIMIT, OFFSET, EXPLAIN, ECHO, FORMAT),
            Action.GENERATE, List.of(SEED, FAMILY, SIZE, FORMAT)));
  }

  @Override
  public List<String> families() {
    return MapCases.families();
  }

  @Override
  protected Answer answer(
      Action action, ArrowMap map, Options options, Format format, RequestLimits limits) {
    boolean explain = options.get(EXPLAIN);
    if (format == Format.SVG || (format == Format.TEXT && explain)) {
      checkDrawable(Math.max(map.rows(), map.columns()), format);
    }
    int offset = options.get(OFFSET);
    int limit = format == Format.JSON ? options.get(LIMIT) : 0;
    // Rejected before millions of zones or labels are worked out.
    long labelBytes = explain ? (long) MIN_LABEL_BYTES * map.rows() * map.columns() : 0;
    limits.replyLimit().check(labelBytes);
    if (labelBytes + (long) MIN_ZONE_BYTES * limit > limits.replyLimit().bytes()) {
      long listed = Math.min(limit, SafeZones.count(map).zones() - offset);
      limits.replyLimit().check(labelBytes + MIN_ZONE_BYTES * listed);
    }
    ZonePage page =
        limit == 0
            ? new ZonePage(SafeZones.count(map), List.of())
            : SafeZones.locate(map, offset, limit);
    Integer named = options.has(LIMIT) ? limit : null;
    return new SolveAnswer(map, page, offset, named, explain ? SafeZones.label(map) : null);
  }

  @Override
  protected boolean canGenerate(Options options) {
    return MapCases.canMake(options.get(FAMILY), size(options));
  }

  @Override
  protected ArrowMap generate(String seed, Options options, Format format, ReplyLimit cap) {
    String family = options.get(FAMILY);
    int size = size(options);
    if (canGenerate(options)) {
      // Rejected before the map is made, which takes seconds at the largest size.
      if (format == Format.SVG) {
        checkDrawable(size, format);
      }
      cap.check(MapCases.cells(family, size));
    }
    return MapCases.generate(family, seed, size);
  }

  private static int size(Options options) {
    return options.get(SIZE, MapCases.defaultSize(options.get(FAMILY)));
  }

  private static void checkDrawable(int side, Format format) {
    int maxSide = format == Format.SVG ? MapSvg.MAX_SIDE : MapText.MAX_SIDE;
    if (side > maxSide) {
      throw ApiException.tooLarge(
          "The map is too large to draw: the limit is "
              + maxSide
              + " cells a side. Use a smaller map, or format json.");
    }
  }

  @Override
  protected String judgeText(ArrowMap map) {
    return JudgeText.of(map);
  }

  @Override
  protected boolean isJudgeSize(ArrowMap map) {
    return Math.max(map.rows(), map.columns()) <= JUDGE_SIDE;
  }

  @Override
  protected void writeGrid(ArrowMap map, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("grid");
    for (int row = 0; row < map.rows(); row++) {
      json.writeString(map.row(row));
    }
    json.writeEndArray();
  }

  @Override
  protected String unsolvedSvg(ArrowMap map) {
    return MapSvg.drawArrows(map);
  }
}
