package gridsolver.api.zones;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.Drawing;
import gridsolver.api.Svg;
import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.lambda.TestFunction;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.NaiveZones;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class MapSvgTest {
  private static final ArrowMap MAP = ArrowMap.of(List.of("RDU", "ULL"));

  @Test
  void marksZonesLoopsTailsAndExits() {
    Drawing drawing = new Drawing(MapSvg.drawZones(MAP));
    assertThat(drawing.shapes()).startsWith("ZR", "LD", "EU", "LU", "LL", "TL");
    assertThat(drawing.description())
        .isEqualTo("A map of 2 x 3 arrows. It needs 2 safe zones, 1 at an exit.");
    assertThat(drawing.texts()).contains("Safe zone, at an exit");
  }

  @Test
  void bordersEncloseEachZoneAndLinksFollowEachLoop() {
    assertThat(new Drawing(MapSvg.drawZones(MAP)).all("path"))
        .extracting(path -> path.getAttribute("d"))
        .contains(
            "M0 0h1M0 0v1M1 0h1M2 0h1M2 0v1M3 0v1M0 1v1M2 1h1M3 1v1M0 2h1M1 2h1M2 2h1",
            "M0 0h1M1 0v1M0 1v-1M1 1h-1");
  }

  @Test
  void theLegendLeavesOutExitsWhenThereAreNone() {
    assertThat(new Drawing(MapSvg.drawZones(ArrowMap.of(List.of("RL")))).texts())
        .contains("1 safe zone")
        .doesNotContain("Safe zone, at an exit");
  }

  @Test
  void thePuzzleAloneGivesNothingAway() {
    Drawing drawing = new Drawing(MapSvg.drawArrows(MAP));
    assertThat(drawing.shapes()).containsExactly("TR", "TD", "TU", "TU", "TL", "TL");
    assertThat(drawing.description()).isEqualTo("A map of 2 x 3 arrows.");
    assertThat(drawing.texts()).containsExactly("0", "1", "0", "1", "2");
  }

  @Test
  void neighboursShareAColourExactlyWhenTheyShareAZone() {
    int side = 30;
    ArrowMap map = MapCases.generate("random", "colours", side);
    int[][] zones = NaiveZones.labels(IntStream.range(0, side).mapToObj(map::row).toList());
    String[][] colours = cellColours(map);
    for (int line = 0; line < side; line++) {
      for (int place = 1; place < side; place++) {
        assertThat(colours[line][place].equals(colours[line][place - 1]))
            .isEqualTo(zones[line][place] == zones[line][place - 1]);
        assertThat(colours[place][line].equals(colours[place - 1][line]))
            .isEqualTo(zones[place][line] == zones[place - 1][line]);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pairs", "rings", "random"})
  void theLargestMapIsWithinTheLimit(String family) {
    ArrowMap map = MapCases.generate(family, "", MapSvg.MAX_SIDE);
    assertThat(Drawing.jsonSize(MapSvg.drawZones(map))).isLessThan(Svg.MAX_BYTES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"single-row", "single-column"})
  void eitherSideCanBeTooLong(String family) {
    TestFunction zones = new TestFunction("safe-zones");
    String fits = JudgeText.of(MapCases.generate(family, "", MapSvg.MAX_SIDE));
    String tooLong = JudgeText.of(MapCases.generate(family, "", MapSvg.MAX_SIDE + 1));

    assertThat(zones.http("solve", fits, "format", "svg").status()).isEqualTo(200);
    assertThat(zones.http("solve", tooLong, "format", "svg").status()).isEqualTo(413);
  }

  private static String[][] cellColours(ArrowMap map) {
    String[][] colours = new String[map.rows()][map.columns()];
    Pattern run = Pattern.compile("M(\\d+) (\\d+)h(\\d+)v1H\\1z");
    for (Element path : new Drawing(MapSvg.drawZones(map)).all("path")) {
      for (MatchResult match : run.matcher(path.getAttribute("d")).results().toList()) {
        int start = Integer.parseInt(match.group(1));
        for (int column = start; column < start + Integer.parseInt(match.group(3)); column++) {
          colours[Integer.parseInt(match.group(2))][column] = path.getAttribute("fill");
        }
      }
    }
    return colours;
  }
}
