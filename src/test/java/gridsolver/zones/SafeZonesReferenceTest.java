package gridsolver.zones;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SafeZonesReferenceTest {
  static List<String> families() {
    return SampleMaps.FAMILIES;
  }

  @ParameterizedTest
  @CsvSource({
    "1,1", "1,2", "2,1", "1,3", "3,1", "1,4", "4,1", "1,5", "5,1", "1,6", "6,1", "2,2", "2,3",
    "3,2", "2,4", "4,2", "3,3"
  })
  void everyTinyMap(int height, int width) {
    for (int number = 0; number < 1 << (2 * height * width); number++) {
      int digits = number;
      ReferenceAssertions.assertAgree(
          SampleMaps.draw(
              height,
              width,
              (row, column) -> "UDLR".charAt((digits >>> (2 * (row * width + column))) & 3)));
    }
  }

  @ParameterizedTest
  @MethodSource("families")
  void widthsEitherSideOfAWord(String family) {
    for (int width : new int[] {63, 64, 65, 127, 128, 129, 200}) {
      for (int height : new int[] {1, 2, 7}) {
        ReferenceAssertions.assertAgreeInAllOrientations(
            SampleMaps.make(family, height, width, width));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("families")
  void heightsEitherSideOfABand(String family) {
    for (int height : new int[] {31, 32, 33, 64, 66, 98}) {
      ReferenceAssertions.assertAgree(SampleMaps.make(family, height, 70, height));
    }
  }

  @ParameterizedTest
  @MethodSource("families")
  void patternsWithRandomChanges(String family) {
    Random random = new Random(16724);
    for (int changes = 1; changes < 1000; changes *= 4) {
      List<String> rows =
          SampleMaps.make(family, 2 + random.nextInt(70), 2 + random.nextInt(200), changes);
      ReferenceAssertions.assertAgreeInAllOrientations(
          SampleMaps.withRandomChanges(rows, changes, random));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "maze", "streaks", "tangle", "oblongs"})
  void tallMapsWithManySegments(String family) {
    Random random = new Random(family.hashCode());
    ReferenceAssertions.assertAgree(
        SampleMaps.withRandomChanges(SampleMaps.make(family, 3000, 130, 1), 300, random));
  }

  @Test
  void mapOfTheJudgesLargestSize() {
    ReferenceAssertions.assertAgree(SampleMaps.make("random", 1000, 1000, 3));
  }
}
