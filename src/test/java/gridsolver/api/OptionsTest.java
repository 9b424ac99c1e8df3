package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.game2048.Move;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private static Option<?> option(String name) {
    Puzzle<?> puzzle =
        List.of("limit", "offset").contains(name)
            ? SafeZonesPuzzle.INSTANCE
            : Game2048Puzzle.INSTANCE;
    return puzzle.requests().option(name, Action.SOLVE);
  }

  private static Object value(Options options, String name) {
    return options.get(option(name));
  }

  @Test
  void hasTheDocumentedDefaults() {
    Options none = Options.NONE.with(option("maxMoves"), null);
    assertThat(
            List.of(
                value(none, "maxMoves"),
                value(none, "limit"),
                value(none, "offset"),
                none.get(Option.SIZE, 7)))
        .containsExactly(5, 1000, 0, 7);
    assertThat(none.timeLimit()).hasSeconds(10);
    assertThat(value(none, "explain")).isEqualTo(false);
    assertThat(none.has(Option.SEED)).isFalse();
    assertThat(value(none, "family")).isEqualTo("random");
    assertThat(none.get(Option.FORMAT, Format.SVG)).isEqualTo(Format.SVG);
  }

  @Test
  void takesEachRangeToItsEdge() {
    Options options =
        Options.NONE
            .with(option("maxMoves"), "20")
            .with(option("timeLimitMs"), "900000")
            .with(option("limit"), "0")
            .with(option("offset"), "9".repeat(30))
            .with(option("size"), "1")
            .with(option("moves"), "u".repeat(1000))
            .with(option("seed"), "😀".repeat(200))
            .with(option("family"), "maze");
    assertThat(
            List.of(
                value(options, "maxMoves"),
                value(options, "limit"),
                value(options, "offset"),
                options.get(Option.SIZE, 7)))
        .containsExactly(20, 0, Integer.MAX_VALUE, 1);
    assertThat(options.timeLimit()).hasMinutes(15);
    assertThat(value(options, "moves")).isEqualTo(Collections.nCopies(1000, Move.UP));
    assertThat(options.get(Option.SEED)).isEqualTo("😀".repeat(200));
    assertThat(value(options, "family")).isEqualTo("maze");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      maxMoves    | 21     | a whole number from 0 to 20
      maxMoves    | -1     | maxMoves is '-1'
      maxMoves    | 1.5    | a whole number
      timeLimitMs | 0      | from 1 to 900000
      timeLimitMs | 900001 | from 1 to 900000
      limit       | all    | of 0 or more
      size        | 0      | of 1 or more
      explain     | yes    | one of true, false
      format      | pdf    | one of json, text, svg
      moves       | left   | U, D, L and R
      depth       | 3      | the options are maxMoves, timeLimitMs
      """)
  void namesTheValueAndTheRule(String name, String value, String says) {
    assertInvalid(() -> Options.NONE.with(option(name), value), says);
  }

  @Test
  void rejectsLongValuesWithAShortExcerpt() {
    assertInvalid(() -> Options.NONE.with(option("moves"), "U".repeat(1001)), "UUU...'");
    assertInvalid(() -> Options.NONE.with(option("seed"), "s".repeat(201)), "at most 200");
  }

  @Test
  void takesOneValueInTwoSpellingsButNotTwoValues() {
    Options options =
        Options.NONE
            .with(option("maxMoves"), "3")
            .with(option("maxMoves"), "03")
            .with(option("explain"), "TRUE")
            .with(option("explain"), "true")
            .with(option("moves"), "lr")
            .with(option("moves"), "LR")
            .with(option("format"), "Text");
    assertThat(value(options, "explain")).isEqualTo(true);
    assertThat(options.get(Option.FORMAT, Format.JSON)).isEqualTo(Format.TEXT);
    assertInvalid(() -> options.with(option("maxMoves"), "4"), "both '3' and '4'");
  }

  @Test
  void overridesDefaults() {
    Options merged =
        Options.NONE
            .with(option("maxMoves"), "1")
            .withDefaults(Options.NONE.with(option("maxMoves"), "2").with(option("limit"), "3"));
    assertThat(List.of(value(merged, "maxMoves"), value(merged, "limit"))).containsExactly(1, 3);
  }

  @Test
  void rejectsAnOptionThatTheActionDoesNotTake() {
    Options options = Options.NONE.with(option("limit"), "3");
    options.requireOnly(List.of(option("limit")), "it");
    assertInvalid(
        () -> options.requireOnly(List.of(option("moves"), Option.EXPLAIN), "play"),
        "play does not take limit. It takes moves, explain.");
  }

  @Test
  void namesTheCharsetOnlyForPlainText() {
    assertThat(Stream.of(Format.values()).map(Format::contentType))
        .containsExactly("application/json", "text/plain; charset=utf-8", "image/svg+xml");
  }
}
