package gridsolver.api;

/** What an action found, ready to be shown in any format. */
public interface Answer extends JsonWritable {
  /** Whether more time could not change it. */
  default boolean proven() {
    return true;
  }

  /** The length of a list that was included by default, which a batch may shorten to fit. */
  default int optionalItems() {
    return 0;
  }

  /** The same answer with fewer of its {@link #optionalItems}. */
  default Answer withOptionalItems(int count) {
    return this;
  }

  /** What a judge expects, then a drawing for people if the request asked to explain. */
  String text();

  String svg();
}
