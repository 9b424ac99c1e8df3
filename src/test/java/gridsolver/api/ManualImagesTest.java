package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.game2048.BoardSvg;
import gridsolver.api.zones.MapSvg;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.generate.BoardCases;
import gridsolver.generate.MapCases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The images under docs/images are what the code draws, even in a locale with other digits. */
class ManualImagesTest {
  private final Locale original = Locale.getDefault();

  @BeforeEach
  void useArabicDigits() {
    Locale.setDefault(Locale.forLanguageTag("ar-EG-u-nu-arab"));
  }

  @AfterEach
  void restoreLocale() {
    Locale.setDefault(original);
  }

  @Test
  void theGame() throws IOException {
    Board board = BoardCases.generate("exact-moves", "306", 4, 5);
    assertCommitted("2048.svg", BoardSvg.draw(board, Solver.solve(board, 5).moves()));
  }

  @Test
  void theMap() throws IOException {
    assertCommitted("safe-zones.svg", MapSvg.drawZones(MapCases.generate("oblong", "143879", 14)));
  }

  private static void assertCommitted(String name, String drawn) throws IOException {
    Path fresh = Files.writeString(Path.of("target", name), drawn);
    assertThat(Files.readString(Path.of("docs/images", name)))
        .withFailMessage("The drawing changed. Look at %s, then copy it to docs/images.", fresh)
        .isEqualTo(drawn);
  }
}
