package gridsolver.api.zones;

import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.api.GridSyntax;
import gridsolver.api.JsonInput;
import gridsolver.api.Line;
import gridsolver.api.ValidationRule;
import gridsolver.api.WordCursor;
import gridsolver.zones.ArrowMap;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a map of arrows, all in the alphabet of the first one. */
final class MapSyntax extends GridSyntax<ArrowMap> {
  static final String NOT_AN_ARROW = " is not an arrow. A cell is one of UDLR, NSWE, ^v<> or ↑↓←→.";

  MapSyntax() {
    super(2, "a line with the sides N M (rows, then columns, such as 3 4)", false);
  }

  @Override
  protected boolean holdsCells(Line line) {
    return ArrowCounts.isMostlyArrows(line);
  }

  @Override
  protected int width(Line line) {
    return ArrowCounts.of(line, ArrowAlphabet.LETTERS).characters();
  }

  @Override
  protected void checkSize(long rows, long columns) {
    if (rows > ArrowMap.MAX_CELLS / columns) {
      throw ApiException.tooLarge(
          "The map reaches %s x %s cells, and the limit is 25,000,000. Send a smaller map."
              .formatted(rows, columns));
    }
  }

  @Override
  protected void checkHeaderless(int rows, int columns, Line last) {
    if (rows == 1) {
      throw last.error(
          ValidationRule.NO_HEADER,
          "these %s arrows could be one row, or several that ran together. Put %s above them."
              .formatted(columns, headerAdvice));
    }
  }

  @Override
  protected RowParser<ArrowMap> rows(int columns, String widthSource) {
    return new Rows(columns, widthSource);
  }

  @Override
  protected ArrowMap fromRows(JsonInput json) throws IOException {
    return JsonMapReader.read(json, this);
  }

  private final class Rows implements RowParser<ArrowMap> {
    private final ArrowMap.Builder map;
    private final int columns;
    private final String widthSource;
    private int rows;
    private @Nullable ArrowAlphabet alphabet;

    Rows(int columns, String widthSource) {
      this.map = ArrowMap.builder(columns);
      this.columns = columns;
      this.widthSource = widthSource;
    }

    /** Takes the judge's own form, which the builder checks many cells at a time. */
    @Override
    public boolean addPlain(Line line) {
      checkSize(rows + 1L, columns);
      boolean mayBeLetters = alphabet == null || alphabet == ArrowAlphabet.LETTERS;
      if (!mayBeLetters || !map.tryAddRow(line.content().stripTrailing())) {
        return false;
      }
      alphabet = ArrowAlphabet.LETTERS;
      rows++;
      return true;
    }

    @Override
    public void add(Line line) {
      if (addPlain(line)) {
        return;
      }
      String letters = toLetters(line);
      if (!map.tryAddRow(letters)) {
        throw wrongWidth(line, letters.length()).withWidths(letters.length(), columns);
      }
      rows++;
    }

    private ApiException wrongWidth(Line line, int width) {
      String widths = "this row's width is " + width + ", but " + widthSource + " " + columns + ".";
      StraySeparator stray = StraySeparator.find(line, columns - width);
      if (stray == null) {
        return line.error(
            ValidationRule.ROW_WIDTH,
            widths + " Make them agree; a header gives the rows first, then the columns.");
      }
      String shown = Excerpt.of(line.text().substring(stray.index(), stray.index() + 1));
      String detail = shown + " is not an arrow, so " + widths + " Replace it with an arrow.";
      return line.errorAt(stray.index(), ValidationRule.BAD_CELL, detail)
          .withCell(rows, stray.column());
    }

    private String toLetters(Line line) {
      StringBuilder letters = new StringBuilder();
      for (WordCursor words = line.words(); words.next(); ) {
        words.rejectBlankCell(rows, letters.length(), "Every cell needs an arrow.");
        for (int index = words.start(); index < words.end(); index++) {
          char character = line.text().charAt(index);
          alphabet = alphabet == null ? ArrowAlphabet.of(character) : alphabet;
          if (alphabet == null || !alphabet.has(character)) {
            throw badArrow(line, index).withCell(rows, letters.length());
          }
          letters.append(alphabet.toLetter(character));
        }
      }
      return letters.toString();
    }

    private ApiException badArrow(Line line, int index) {
      String shown = Excerpt.of(Character.toString(line.text().codePointAt(index)));
      ArrowAlphabet other = ArrowAlphabet.of(line.text().charAt(index));
      if (alphabet == null || other == null) {
        return line.errorAt(index, ValidationRule.BAD_CELL, shown + NOT_AN_ARROW);
      }
      return line.errorAt(
          index,
          ValidationRule.MIXED_ARROWS,
          "%s is an arrow of %s, but the map began in %s. Write all of it in one alphabet."
              .formatted(shown, other.arrows(), alphabet.arrows()));
    }

    @Override
    public boolean couldBeRow(Line line) {
      ArrowCounts counts =
          ArrowCounts.of(line, alphabet == null ? ArrowAlphabet.LETTERS : alphabet);
      int strays = counts.characters() - counts.arrows();
      boolean rightWidth = counts.characters() == columns;
      boolean oneTypo =
          strays == 1
              && (rightWidth
                  || (counts.arrows() > 0 && Math.abs(counts.characters() - columns) == 1));
      boolean halfArrows = rightWidth && !counts.labelled() && counts.arrows() >= strays;
      boolean rowWithComment = columns > 1 && counts.longestWord() == columns;
      return oneTypo || halfArrows || rowWithComment || ArrowCounts.isMostlyArrows(line);
    }

    @Override
    public ArrowMap build() {
      return map.build();
    }
  }
}
