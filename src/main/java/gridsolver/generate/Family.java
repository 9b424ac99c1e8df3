package gridsolver.generate;

import java.util.ArrayList;
import java.util.List;

/** A named kind of case, the sizes that it can make, and a line on what it is for. */
record Family<G>(String name, int minSize, int maxSize, Generator<G> generator, String purpose) {

  interface Generator<G> {
    G generate(SeededRandom random, int size, int maxMoves);
  }

  static <G> List<String> names(List<Family<G>> families) {
    List<String> names = new ArrayList<>();
    for (Family<G> family : families) {
      names.add(family.name);
    }
    return List.copyOf(names);
  }

  static <G> Family<G> named(String name, List<Family<G>> families) {
    for (Family<G> family : families) {
      if (family.name.equals(name)) {
        return family;
      }
    }
    throw new IllegalArgumentException(
        "family must be one of " + String.join(", ", names(families)) + ".");
  }

  boolean hasSize(int size) {
    return size >= minSize && size <= maxSize;
  }

  int nearestSize(int size) {
    return Math.max(minSize, Math.min(size, maxSize));
  }

  G generate(String seed, int size, int maxMoves) {
    if (!hasSize(size)) {
      String sizes = minSize == maxSize ? "only size " : "sizes " + minSize + " to ";
      throw new IllegalArgumentException(
          "size is " + size + ", but the family " + name + " has " + sizes + maxSize + ".");
    }
    // With the name and size mixed in, one seed gives unrelated cases across families and sizes.
    return generator.generate(new SeededRandom(name + "/" + size + "/" + seed), size, maxMoves);
  }
}
