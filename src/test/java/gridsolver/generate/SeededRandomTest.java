package gridsolver.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeededRandomTest {
  private final SeededRandom random = new SeededRandom("test");

  /** The hashes are FNV-1a's published ones, and the JDK's SplittableRandom is SplitMix64. */
  @ParameterizedTest
  @CsvSource({"'', cbf29ce484222325", "a, af63dc4c8601ec8c", "foobar, 85944171f73967e8"})
  void isSplitMix64FromTheSeedsFnvHash(String seed, String hash) {
    SeededRandom ours = new SeededRandom(seed);
    SplittableRandom reference = new SplittableRandom(Long.parseUnsignedLong(hash, 16));
    for (int draw = 0; draw < 100; draw++) {
      assertThat(ours.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void everyCharacterOfASeedCounts() {
    assertThat(
            Stream.of("", " ", "\0", "1", "01", "Aa", "BB", "?", "가", "각", "🎲", "🎳", "\ud83c")
                .map(seed -> new SeededRandom(seed).nextLong()))
        .doesNotHaveDuplicates();
  }

  @Test
  void drawsCoverTheirRangeEvenly() {
    int[] counts = new int[5];
    for (int draw = 0; draw < 5000; draw++) {
      counts[random.between(-2, 2) + 2]++;
    }
    assertThat(IntStream.of(counts)).allSatisfy(count -> assertThat(count).isBetween(900, 1100));
  }

  @Test
  void picksEveryChoice() {
    assertThat(Stream.generate(() -> random.pick(List.of("x", "y", "z"))).limit(50))
        .containsOnly("x", "y", "z");
  }

  @Test
  void samplesEverySubsetInRisingOrder() {
    Set<String> subsets = new HashSet<>();
    for (int draw = 0; draw < 100; draw++) {
      int[] sample = random.sample(2, 4);
      subsets.add(sample[0] + " " + sample[1]);
    }
    assertThat(subsets).containsOnly("0 1", "0 2", "0 3", "1 2", "1 3", "2 3");
  }

  @Test
  void rejectsAnEmptyRange() {
    assertThatIllegalArgumentException().isThrownBy(() -> random.nextInt(0));
  }
}
