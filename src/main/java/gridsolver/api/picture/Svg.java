package gridsolver.api.picture;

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
  public static final String CARD = "#fbfaf7";

  private final StringBuilder out = new StringBuilder();

  public Svg(int width, int height, String title, String description) {
    open("svg").set("xmlns", "http://www.w3.org/2000/svg");
    set("width", width).set("height", height).set("viewBox", "0 0 " + width + " " + height);
    set("role", "img").set("font-family", "Helvetica,Arial,sans-serif").set("font-size", 13);
    set("fill", INK).children();
    open("title").text(title, "title");
    open("desc").text(description, "desc");
    rect(1, 1, width - 2, height - 2).set("rx", 10).set("fill", CARD);
    set("stroke", "#c4c8d0").end().newLine();
  }

  /** A width that holds this text at the document's font size, in any common sans-serif. */
  public static int widthOf(String text) {
    return text.length() * 7 + 4;
  }

  public Svg open(String element) {
    out.append('<').append(element);
    return this;
  }

  public Svg set(String attribute, String value) {
    out.append(' ').append(attribute).append("='").append(value).append('\'');
    return this;
  }

  public Svg set(String attribute, int value) {
    return set(attribute, Integer.toString(value));
  }

  public Svg stroke(String colour, int width) {
    return set("stroke", colour).set("stroke-width", width);
  }

  /** Ends an element that has no content. */
  public Svg end() {
    out.append("/>");
    return this;
  }

  /** Ends a start tag; {@link #close} follows the content. */
  public Svg children() {
    out.append('>');
    return this;
  }

  public Svg close(String element) {
    out.append("</").append(element).append('>');
    return this;
  }

  /** Ends the open element with this content. */
  public Svg text(String content, String element) {
    out.append('>').append(content);
    return close(element);
  }

  public Svg newLine() {
    out.append('\n');
    return this;
  }

  public Svg rect(int left, int top, int width, int height) {
    return open("rect").set("x", left).set("y", top).set("width", width).set("height", height);
  }

  public Svg path(CharSequence outline) {
    return open("path").set("d", outline.toString());
  }

  public Svg textAt(int left, int baseline) {
    return open("text").set("x", left).set("y", baseline);
  }

  /** Starts a group whose origin is this point. */
  public Svg groupAt(int left, int top) {
    return open("g").set("transform", "translate(" + left + " " + top + ")").children();
  }

  public Svg use(String id, int left) {
    return open("use").set("href", "#" + id).set("x", left).end();
  }

  public String finish() {
    return close("svg").newLine().out.toString();
  }
}
