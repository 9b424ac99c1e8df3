package gridsolver.api.zones;

import gridsolver.api.Line;
import gridsolver.api.WordCursor;

/**
 * Counts a line's arrows, to tell a map's row from a title or a note.
 *
 * @param characters all but the separators
 * @param arrows those that are arrows of the alphabet
 * @param longestWord the length of the longest word that is all arrows
 * @param labelled whether a colon or an equals sign is among them, as in {@code answer: 2}
 */
record ArrowCounts(int characters, int arrows, int longestWord, boolean labelled) {
  static ArrowCounts of(Line line, ArrowAlphabet alphabet) {
    int characters = 0;
    int arrows = 0;
    int longestWord = 0;
    boolean labelled = false;
    for (WordCursor words = line.words(); words.next(); ) {
      int length = words.end() - words.start();
      int arrowsInWord = 0;
      for (int index = words.start(); index < words.end(); index++) {
        char character = line.text().charAt(index);
        arrowsInWord += alphabet.has(character) ? 1 : 0;
        labelled |= character == ':' || character == '=';
      }
      characters += length;
      arrows += arrowsInWord;
      longestWord = arrowsInWord == length ? Math.max(longestWord, length) : longestWord;
    }
    return new ArrowCounts(characters, arrows, longestWord, labelled);
  }

  /** Whether, in some alphabet, at least four characters in five are arrows. */
  static boolean isMostlyArrows(Line line) {
    for (ArrowAlphabet alphabet : ArrowAlphabet.values()) {
      ArrowCounts census = of(line, alphabet);
      if (5L * census.arrows >= 4L * census.characters) {
        return true;
      }
    }
    return false;
  }
}
