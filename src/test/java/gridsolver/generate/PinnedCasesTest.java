package gridsolver.generate;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/**
 * Holds the promise that a seed gives the same case in every release. If a checksum here changes,
 * fix the code; only a new family may add a line.
 */
class PinnedCasesTest {
  private static final List<String> SEEDS = List.of("", "1", "2026-01-01T00:00:00Z", "안전 🎲");

  @Test
  void boardsNeverChange() {
    assertThat(BoardCases.families().stream().map(family -> family + " " + boardChecksum(family)))
        .containsExactlyInAnyOrder(
            "random 5d3e7abb",
            "sparse fae0e24f",
            "half-full 83e38e6e",
            "dense 5a36c087",
            "small-tiles ef17d1c6",
            "large-tiles 40246bcb",
            "runs-of-three d70b9cc3",
            "runs-of-four f8266645",
            "gaps db7c2c43",
            "chain c9e620d1",
            "stuck 478ab267",
            "single-cell bd466c4d",
            "exact-moves 2b0acfe0",
            "one-more-move c26b7b6a");
  }

  @Test
  void mapsNeverChange() {
    assertThat(MapCases.families().stream().map(family -> family + " " + mapChecksum(family)))
        .containsExactlyInAnyOrder(
            "random 226e4052",
            "row-snake 2dfb0ec1",
            "column-snake 16169b50",
            "reverse-snake 1d083840",
            "spiral ccc55e43",
            "pairs 5d337106",
            "rings 428cad54",
            "maze c85a693e",
            "late-tails 0f3f2091",
            "single-row 9f87f4b8",
            "single-column 908d2d66",
            "oblong aecf9375");
  }

  @Test
  void theManualListsEveryFamilyWithItsPurpose() throws IOException {
    List<String> manual = Files.readAllLines(Path.of("docs/generate.md"));
    for (String family : BoardCases.families()) {
      assertThat(manual).anyMatch(line -> isRowOf(line, family, BoardCases.purpose(family)));
    }
    for (String family : MapCases.families()) {
      assertThat(manual).anyMatch(line -> isRowOf(line, family, MapCases.purpose(family)));
    }
  }

  /** A purpose reads "what it is: what it catches.", and the manual gives each half a column. */
  private static boolean isRowOf(String line, String family, String purpose) {
    String columns = purpose.substring(0, purpose.length() - 1).replace(": ", " | ");
    return line.startsWith("| `" + family + "` |") && line.endsWith(columns + " |");
  }

  private static String boardChecksum(String family) {
    CRC32 checksum = new CRC32();
    for (int size : new int[] {1, 2, 3, 4, 5, 9, 20, 64}) {
      for (int maxMoves : new int[] {0, 1, 5, 10, 11, 15, 20}) {
        for (String seed : size < 64 ? SEEDS : SEEDS.subList(0, 1)) {
          if (BoardCases.canMake(family, size, maxMoves)) {
            String text = JudgeText.of(BoardCases.generate(family, seed, size, maxMoves));
            checksum.update(text.getBytes(US_ASCII));
          }
        }
      }
    }
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  private static String mapChecksum(String family) {
    CRC32 checksum = new CRC32();
    for (int size : new int[] {2, 3, 4, 5, 10, 11, 65, 1000}) {
      for (String seed : size < 1000 ? SEEDS : SEEDS.subList(0, 1)) {
        if (MapCases.canMake(family, size)) {
          checksum.update(JudgeText.of(MapCases.generate(family, seed, size)).getBytes(US_ASCII));
        }
      }
    }
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }
}
