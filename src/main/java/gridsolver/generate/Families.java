package gridsolver.generate;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Looks up families of cases. The constant {@code ROW_SNAKE} is the family "row-snake". */
final class Families {
  private Families() {}

  static List<String> names(Enum<?>[] families) {
    return Stream.of(families)
        .map(family -> family.name().toLowerCase(Locale.ROOT).replace('_', '-'))
        .toList();
  }

  static <F extends Enum<F>> F named(String name, F[] families) {
    List<String> names = names(families);
    if (!names.contains(name)) {
      throw new IllegalArgumentException("family must be one of " + String.join(", ", names) + ".");
    }
    return families[names.indexOf(name)];
  }

  /** The random numbers for one case, after checking that the family has this size. */
  static SeededRandom random(String name, String seed, int size, int minSize, int maxSize) {
    if (size < minSize || size > maxSize) {
      String sizes = minSize == maxSize ? "only size " : "sizes " + minSize + " to ";
      throw new IllegalArgumentException(
          "size is " + size + ", but the family " + name + " has " + sizes + maxSize + ".");
    }
    // With the name and size mixed in, one seed gives unrelated cases across families and sizes.
    return new SeededRandom(name + "/" + size + "/" + seed);
  }
}
