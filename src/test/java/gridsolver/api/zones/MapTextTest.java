package gridsolver.api.zones;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.lambda.TestFunction;
import gridsolver.zones.ArrowMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapTextTest {
  @Test
  void wallsInZonesAndMarksLoopsAndExits() {
    assertThat(MapText.drawZones(ArrowMap.of(List.of("DLLLU", "DRLUL", "RRRUR"))))
        .isEqualTo(
            """
                 0   1   2   3   4
               +---------------+---+
             0 |[v] (<) (<) (<)|{^}|
               |   +-------+   +---+
             1 |(v)|[>] (<)|(^)  < |
               |   +-------+   +---+
             2 |(>) (>) (>) (^)|{>}|
               +---------------+---+

            4 safe zones, 2 at exits. Walls enclose the cells that share a zone.
            [>] safe zone on a loop   (>) rest of the loop   {>} safe zone at an exit
            """);
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 25, 49, MapText.MAX_SIDE})
  void aWideMapKeepsEveryArrowWithinAHundredColumns(int side) {
    ArrowMap map = MapCases.generate("random", "", side);
    String text = MapText.drawZones(map);
    String panels = text.substring(0, text.lastIndexOf("\n\n"));
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
    assertThat(panels.replaceAll("[^<>v^]", "")).hasSize(side * side);
    assertThat(text).doesNotContain("exit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"single-row", "single-column"})
  void eitherSideCanBeTooLong(String family) {
    TestFunction zones = new TestFunction("safe-zones");
    String fits = JudgeText.of(MapCases.generate(family, "", MapText.MAX_SIDE));
    String tooLong = JudgeText.of(MapCases.generate(family, "", MapText.MAX_SIDE + 1));

    assertThat(zones.http("solve", fits, "format", "text", "explain", "true").status())
        .isEqualTo(200);
    assertThat(zones.http("solve", tooLong, "format", "text", "explain", "true").status())
        .isEqualTo(413);
  }
}
