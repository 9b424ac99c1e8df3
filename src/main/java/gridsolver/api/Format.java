package gridsolver.api;

/** The forms that a reply can take. */
public enum Format {
  JSON("application/json"),
  TEXT("text/plain"),
  SVG("image/svg+xml");

  private final String mediaType;

  Format(String mediaType) {
    this.mediaType = mediaType;
  }

  public String mediaType() {
    return mediaType;
  }

  /** The {@code Content-Type} of a reply. Only plain text does not imply UTF-8. */
  public String contentType() {
    return this == TEXT ? mediaType + "; charset=utf-8" : mediaType;
  }
}
