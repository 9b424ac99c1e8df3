package gridsolver.api.zones;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways to write arrows. No character belongs to two of them. */
enum ArrowAlphabet {
  LETTERS("UDLR", "udlr"),
  COMPASS("NSWE", "nswe"),
  ASCII("^v<>", "^V<>"),
  SYMBOLS("↑↓←→", "⬆⬇⬅➡");

  private static final List<ArrowAlphabet> ALL = List.of(values());

  // Up, down, left and right, and the same in the other case, or as emoji.
  private final String arrows;
  private final String otherCase;

  ArrowAlphabet(String arrows, String otherCase) {
    this.arrows = arrows;
    this.otherCase = otherCase;
  }

  static @Nullable ArrowAlphabet of(char character) {
    for (ArrowAlphabet alphabet : ALL) {
      if (alphabet.has(character)) {
        return alphabet;
      }
    }
    return null;
  }

  boolean has(char character) {
    return direction(character) >= 0;
  }

  /** One of this alphabet's arrows as U, D, L or R. */
  char toLetter(char arrow) {
    return LETTERS.arrows.charAt(direction(arrow));
  }

  String arrows() {
    return arrows;
  }

  private int direction(char character) {
    int direction = arrows.indexOf(character);
    return direction >= 0 ? direction : otherCase.indexOf(character);
  }
}
