package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
  private static final long BETTER = 10;
  private static final long WORSE = 11;

  @Test
  void onlyAStrictlyBetterPathCounts() {
    TranspositionTable table = new TranspositionTable(TranspositionTable.MAX_WORDS);

    assertThat(table.isDominated(lines(1), WORSE)).isFalse();
    assertThat(table.isDominated(lines(1), WORSE)).isFalse();
    assertThat(table.isDominated(lines(1), BETTER)).isFalse();
    assertThat(table.isDominated(lines(1), WORSE)).isTrue();
  }

  @Test
  void linesWithTheSameHashAreDistinguished() {
    TranspositionTable table = new TranspositionTable(TranspositionTable.MAX_WORDS);
    Lines original = lines(0, 0, 0, 1L << 23);
    Lines otherWords = lines(0, 0, 1, 0);
    Lines otherSize = lines(1, 0);
    assertThat(TranspositionTable.hash(original.words, 0, 4))
        .isEqualTo(TranspositionTable.hash(otherWords.words, 0, 4))
        .isEqualTo(TranspositionTable.hash(otherSize.words, 0, 2));

    assertThat(table.isDominated(original, 1)).isFalse();
    assertThat(table.isDominated(otherWords, 2)).isFalse();
    assertThat(table.isDominated(otherSize, 3)).isFalse();
  }

  @Test
  void keepsMostEntriesAsItGrows() {
    TranspositionTable table = new TranspositionTable(TranspositionTable.MAX_WORDS);
    IntStream.range(0, 5000).forEach(key -> table.isDominated(lines(key, 7, 7, 7), BETTER));

    assertThat(IntStream.range(0, 100).filter(key -> table.isDominated(lines(key, 7, 7, 7), WORSE)))
        .hasSizeGreaterThan(60);
  }

  @Test
  void isClearedWhenItIsFull() {
    TranspositionTable table = new TranspositionTable(1024);
    int entriesThatFit = 1023 / 4;
    IntStream.range(0, entriesThatFit).forEach(key -> table.isDominated(lines(key), BETTER));
    Lines last = lines(entriesThatFit - 1);
    assertThat(table.isDominated(last, WORSE)).isTrue();

    table.isDominated(lines(entriesThatFit), BETTER);

    assertThat(table.isDominated(lines(entriesThatFit), WORSE)).isTrue();
    assertThat(table.isDominated(last, WORSE)).isFalse();
  }

  private static Lines lines(long... words) {
    Lines lines = new PackedLines();
    System.arraycopy(words, 0, lines.words, 0, words.length);
    lines.count = (words.length + 1) / 2;
    return lines;
  }
}
