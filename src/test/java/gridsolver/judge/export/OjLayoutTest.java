package gridsolver.judge.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.game2048.Game2048Problem;
import gridsolver.judge.game2048.mutants.BoardProgram;
import gridsolver.judge.game2048.mutants.WrongBoardPrograms;
import gridsolver.judge.run.Crash;
import gridsolver.judge.zones.SafeZonesProblem;
import gridsolver.judge.zones.mutants.MapPrograms;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A checksum here must never change: teachers rebuild their packs from a seed. */
class OjLayoutTest {
  @ParameterizedTest
  @CsvSource({"5, 1836747417", "10, 3841496847"})
  void boardPackIsPinnedAndCatchesEveryListedMistake(int maxMoves, long checksum) {
    Map<String, String> files = OjLayout.pack(new Game2048Problem(maxMoves), "1");
    WrongBoardPrograms.listed(maxMoves)
        .forEach((mistake, program) -> assertThat(catches(files, program)).as(mistake).isTrue());
    assertThat(checksum(files)).isEqualTo(checksum);
  }

  @Test
  void mapPackIsPinnedAndCatchesEveryListedMistake() {
    Map<String, String> files = OjLayout.pack(new SafeZonesProblem(), "1");
    MapPrograms.listed()
        .forEach((mistake, program) -> assertThat(catches(files, program)).as(mistake).isTrue());
    assertThat(catches(files, MapPrograms::right)).isFalse();
    assertThat(checksum(files)).isEqualTo(1621109847L);
  }

  @Test
  void anotherSeedGivesOtherCasesWithRightAnswers() {
    Map<String, String> files = OjLayout.pack(new Game2048Problem(5), "other");
    assertThat(catches(files, new BoardProgram(5))).isFalse();
    assertThat(checksum(files)).isNotEqualTo(1836747417L);
  }

  private static boolean catches(Map<String, String> files, ToLongFunction<String> solver) {
    try {
      return files.keySet().stream()
          .filter(name -> name.endsWith(".in"))
          .anyMatch(
              name ->
                  !(solver.applyAsLong(files.get(name)) + "\n")
                      .equals(files.get(name.replace(".in", ".out"))));
    } catch (Crash crash) {
      return true;
    }
  }

  /** Covers the names and the bytes of every case. The note's wording may change. */
  private static long checksum(Map<String, String> files) {
    CRC32 checksum = new CRC32();
    files.entrySet().stream()
        .filter(file -> file.getKey().endsWith(".in") || file.getKey().endsWith(".out"))
        .forEach(file -> checksum.update((file.getKey() + file.getValue()).getBytes(UTF_8)));
    return checksum.getValue();
  }
}
