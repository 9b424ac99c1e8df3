package gridsolver.api;

/** A cursor over the words of a line: the stretches between separators. */
public final class WordCursor {
  private final Line line;
  private int gapStart;
  private int start;
  private int end;

  WordCursor(Line line) {
    this.line = line;
    this.end = line.start();
  }

  /** Moves to the next word, if there is one. */
  public boolean next() {
    String text = line.text();
    gapStart = end;
    start = end;
    while (start < line.end() && Separators.isSeparator(text.charAt(start))) {
      start++;
    }
    end = start;
    while (end < line.end() && !Separators.isSeparator(text.charAt(end))) {
      end++;
    }
    return start < end;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public String word() {
    return line.text().substring(start, end);
  }

  /** Rejects a spreadsheet's blank cell before this word, which would be in that row and column. */
  public void rejectBlankCell(int row, int column, String fix) {
    if (followsBlankCell()) {
      String detail = "a blank cell stands before this one. " + fix;
      throw line.errorAt(start, ValidationRule.BLANK_CELL, detail).withCell(row, column);
    }
  }

  private boolean followsBlankCell() {
    boolean first = gapStart == line.start();
    int commas = 0;
    int bars = 0;
    for (int index = gapStart; index < start; index++) {
      char mark = line.text().charAt(index);
      if (Separators.isComma(mark)) {
        commas++;
      } else if (Separators.isBar(mark)) {
        bars++;
      } else if (first && Separators.opens(mark)) {
        commas = 0; // A comma before a row's bracket stands between rows.
      }
    }
    // A bar may open a row, as in a Markdown table, and tabs may indent one.
    return first ? commas > 0 || bars > 1 : commas + bars > 1 || tabsBefore() > 1;
  }

  /** The tabs before this word, or 0 if they only pad some other separator. */
  int tabsBefore() {
    int tabs = 0;
    for (int index = gapStart; index < start; index++) {
      char mark = line.text().charAt(index);
      if (Separators.isComma(mark) || Separators.isBar(mark)) {
        return 0;
      }
      tabs += mark == '\t' ? 1 : 0;
    }
    return tabs;
  }
}
