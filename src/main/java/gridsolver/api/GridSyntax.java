package gridsolver.api;

import java.io.IOException;

/** What one puzzle's grids look like. {@link TextGridParser} knows the rest. */
public abstract class GridSyntax<G> {
  /** How many numbers the header holds. The first counts the rows and the last the columns. */
  final int headerLength;

  /** The header, as the end of a sentence that tells a person what to write. */
  protected final String headerAdvice;

  /** Whether cells are numbers, so that a row can be mistaken for a header or an answer. */
  final boolean hasNumberCells;

  protected GridSyntax(int headerLength, String headerAdvice, boolean hasNumberCells) {
    this.headerLength = headerLength;
    this.headerAdvice = headerAdvice;
    this.hasNumberCells = hasNumberCells;
  }

  /** Whether the line plainly holds cells, judged before the grid's width is known. */
  protected abstract boolean holdsCells(Line line);

  /** How many cells the line would hold as a row. */
  protected abstract int width(Line line);

  /** Rejects a grid of this shape if it is past the puzzle's limits. */
  protected abstract void checkSize(long rows, long columns);

  /** Rejects rows without a header if their shape could hide a lost line. */
  protected abstract void checkHeaderless(int rows, int columns, Line last);

  /**
   * Starts a grid.
   *
   * @param widthSource what set the width, for messages: "the header says" or "the first row has"
   */
  protected abstract RowParser<G> rows(int columns, String widthSource);

  /** Reads the JSON array that the parser has just opened. */
  protected abstract G fromRows(JsonInput json) throws IOException;

  /** Reads the current value. After an {@link ApiException} the parser may stand inside it. */
  public final G fromJson(JsonInput json) throws IOException {
    if (!json.parser().isExpectedStartArrayToken()) {
      throw json.invalidValue(
          "grid",
          " is not an array of rows. To send a grid in the judge's format, use the field text.");
    }
    return fromRows(json);
  }

  public final G fromText(String text) {
    String plain = withoutEmojiMarks(text);
    Brackets.requireClosed(plain);
    return new TextGridParser<>(this, plain).read();
  }

  public static ApiException emptyRow() {
    return ApiException.invalid("this row is empty. A row has at least one cell.")
        .withRule(ValidationRule.ROW_WIDTH);
  }

  /** Removes U+FE0F, the invisible character that makes the one before it an emoji. */
  public static String withoutEmojiMarks(String text) {
    return text.replace("\uFE0F", "");
  }

  /** Whether a char starts a new column in an error: each code point except U+FE0F does. */
  public static boolean takesAColumn(char character) {
    return character != '\uFE0F' && !Character.isLowSurrogate(character);
  }

  /** A grid that is being read, row by row. */
  public interface RowParser<G> {
    /** Adds the line as the next row, or throws the reason why it is not a valid row. */
    void add(Line line);

    /** Adds the line if it is a row with one character for each cell and nothing else. */
    default boolean addPlain(Line line) {
      return false;
    }

    /** Whether the line could be a row of this grid, even one with a typo. */
    boolean couldBeRow(Line line);

    G build();
  }
}
