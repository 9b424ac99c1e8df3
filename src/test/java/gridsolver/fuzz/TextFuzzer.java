package gridsolver.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Jazzer's target for the text form. A grid that is read must stand in the text, cell by cell. */
public final class TextFuzzer {
  private static final Pattern NUMBER =
      Pattern.compile("\\p{Nd}+(\\.\\p{Nd}*)?([eE][+-]?\\p{Nd}+)?");
  private static final Pattern MARKUP = Pattern.compile("```(text|txt|csv|tsv)|sep=");

  private TextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    // The blank cell in front keeps every input from being read as JSON.
    String text = ",\n" + new String(input, UTF_8);
    String seen = text.replace("\uFE0F", ""); // The emoji mark takes no room, even within a number.
    JsonNode boardReply = Outcomes.solve(Outcomes.GAME, text);
    if (boardReply != null) {
      long[][] tiles = Game2048Puzzle.INSTANCE.readGrid(text).toArray();
      List<Double> cells =
          Stream.of(tiles).flatMapToLong(Arrays::stream).asDoubleStream().boxed().toList();
      assertThat(numbersIn(seen)).containsSequence(cells);
      assertThat(tiles).hasDimensions(tiles.length, tiles.length);
      ReferenceCheck.assertSolves(tiles, 5, boardReply);
    }
    JsonNode mapReply = Outcomes.solve(Outcomes.ZONES, text);
    if (mapReply != null) {
      List<String> rows = ReferenceCheck.rows(SafeZonesPuzzle.INSTANCE.readGrid(text));
      assertThat(
              Stream.of("UDLRudlr", "NSWEnswe", "^v<>^V", "↑↓←→")
                  .map(alphabet -> arrowsIn(seen, alphabet)))
          .anyMatch(arrows -> arrows.contains(String.join("", rows)));
      ReferenceCheck.assertSolves(rows, mapReply);
    }
  }

  private static List<Double> numbersIn(String text) {
    return NUMBER
        .matcher(text)
        .results()
        .map(
            number -> {
              StringBuilder ascii = new StringBuilder();
              number
                  .group()
                  .codePoints()
                  .forEach(
                      each ->
                          ascii.appendCodePoint(
                              Character.isDigit(each) ? '0' + Character.digit(each, 10) : each));
              return Double.valueOf(ascii.toString());
            })
        .toList();
  }

  private static String arrowsIn(String text, String alphabet) {
    StringBuilder letters = new StringBuilder();
    MARKUP
        .matcher(text)
        .replaceAll("")
        .chars()
        .map(alphabet::indexOf)
        .filter(index -> index >= 0)
        .forEach(index -> letters.append("UDLR".charAt(index % 4)));
    return letters.toString();
  }
}
