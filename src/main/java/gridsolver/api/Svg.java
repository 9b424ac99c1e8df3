package gridsolver.api;

import java.util.Locale;

/**
 * An SVG document being written. It paints its own opaque card, so it reads the same on any page,
 * and has no style sheet, which would leak into a page that inlines it. Attributes take single
 * quotes, which cost no escapes in a JSON string.
 */
public final class Svg {
  /** Leaves room for the rest of a reply within the 6 MB that Lambda delivers. */
  public static final int MAX_BYTES = 4_000_000;

  public static final int MARGIN = 16;
  public static final String INK = "#1c2330";
  public static final String SOFT_INK = "#4d5666";
  public static final String WHITE = "#ffffff";

  private final StringBuilder out = new StringBuilder();

  /** The title and the description are our own words, so they need no escaping. */
  public Svg(int width, int height, String title, String description) {
    add(
        """
        <svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' \
        role='img' font-family='Helvetica,Arial,sans-serif' font-size='13' fill='%3$s'>\
        <title>%4$s</title><desc>%5$s</desc>\
        <rect x='1' y='1' width='%6$d' height='%7$d' rx='10' fill='#fbfaf7' stroke='#c4c8d0'/>
        """,
        width, height, INK, title, description, width - 2, height - 2);
  }

  /** A width that holds this text at the document's font size, in any common sans-serif. */
  public static int widthOf(String text) {
    return text.length() * 7 + 4;
  }

  /** The degrees that turn a shape from pointing right to the direction U, D, L or R. */
  public static int rotation(char direction) {
    return 90 * "RDLU".indexOf(direction);
  }

  /** Appends markup, in the form that {@link String#format} takes. */
  @SuppressWarnings("AnnotateFormatMethod") // Its annotation would add a dependency.
  public Svg add(String markup, Object... arguments) {
    out.append(String.format(Locale.ROOT, markup, arguments));
    return this;
  }

  /** Starts a group whose origin is this point. */
  public Svg groupAt(int left, int top) {
    return add("<g transform='translate(%d %d)'>", left, top);
  }

  public Svg use(String id, int left) {
    return add("<use href='#%s' x='%d'/>", id, left);
  }

  public String finish() {
    return out + "</svg>\n";
  }
}
