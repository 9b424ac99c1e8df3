package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static gridsolver.api.ErrorAssertions.assertInvalidAt;

import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every prefix of each form that one outer bracket encloses. */
class CutShortTest {
  private static void assertOnlyTheWholeIsRead(Puzzle<?> puzzle, String body) {
    puzzle.readGrid(body);
    for (int end = 1; end < body.length(); end++) {
      String prefix = body.substring(0, end);
      assertInvalid(() -> puzzle.readGrid(prefix), "cut short");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[2,2],[4,16]]",
        "[[2, 2, 8],\n [4, 4, 8],\n [16, 0, 32],\n]",
        "[[2 2]\n [4 16]]",
        "{{2,2},{4,16}}",
        "{\n  {2, 2},\n  {4, 16}\n}",
        "((2, 2), (4, 16))",
        "[2\n2 2\n4 16]",
        "{\"explain\": true, \"maxMoves\": 1.0e1, \"echo\": null, \"grid\": [[2,2],[4,16]]}",
        "{\"text\": \"2\\n[2 2]\\n[4 1\\u0036]\"}"
      })
  void rejectsEveryPrefixOfABoard(String body) {
    assertOnlyTheWholeIsRead(Game2048Puzzle.INSTANCE, body);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[\"RLRL\",\"RLRL\",\"RLRL\"]",
        "[\n'RL',\n'RL',\n'RL'\n]",
        "[[\"R\",\"L\"],[\"R\",\"L\"],[\"R\",\"L\"]]",
        "{\"RL\", \"RL\", \"RL\"}",
        "('→←', '→←', '→←')",
        "{\"grid\": [\"RL\", \"RL\", \"RL\"]}"
      })
  void rejectsEveryPrefixOfAMap(String body) {
    assertOnlyTheWholeIsRead(SafeZonesPuzzle.INSTANCE, body);
  }

  @Test
  void pointsAtTheBracketThatIsLeftOpen() {
    assertInvalidAt(
        () -> Game2048Puzzle.INSTANCE.readGrid("1) Input\n2\n[2, 2]\n [4, 1"), 4, 2, "'['");
  }
}
