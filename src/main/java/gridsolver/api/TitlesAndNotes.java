package gridsolver.api;

/** Checks that the lines skipped above and below a grid hold no grid data. */
final class TitlesAndNotes {
  private TitlesAndNotes() {}

  static void checkTitles(LineCursor all, Header header, GridSyntax.RowParser<?> rows) {
    for (Line line = all.next();
        line != null && line.start() < header.line().start();
        line = all.next()) {
      if (rows.couldBeRow(line)) {
        throw line.error(
            ValidationRule.EXTRA_ROWS,
            line.excerpt()
                + " could be a row, but it stands above the header on line "
                + header.line().number()
                + ". Move it below the header, or remove it.");
      }
    }
  }

  static void checkNotes(
      LineCursor below, Header header, GridSyntax.RowParser<?> rows, GridSyntax<?> syntax) {
    boolean afterLabel = false;
    for (Line line = below.next(); line != null; line = below.next()) {
      // The judge prints its answer under a label. Without one, a number could be a board's row.
      boolean loneNumber = Header.isWholeLine(line, 1);
      boolean isAnswer = loneNumber && (afterLabel || !syntax.hasNumberCells);
      if (!isAnswer && (rows.couldBeRow(line) || Header.isWholeLine(line, syntax.headerLength))) {
        ApiException extra =
            line.error(
                    ValidationRule.EXTRA_ROWS,
                    line.excerpt()
                        + " could be more of the grid, but the header's "
                        + header.rows()
                        + " rows have ended. Remove it or correct the header, and send several grids as a batch.")
                .withCount("expectedRows", header.rows());
        throw loneNumber ? extra.withHint("If it is the answer, write '=>' before it.") : extra;
      }
      afterLabel = !loneNumber;
    }
  }
}
