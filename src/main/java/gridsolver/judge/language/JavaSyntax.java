package gridsolver.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.judge.language.JavaOutline.Main;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Java: the classes beside a file, and the one to run. A class's name becomes a file's, which a
 * locale may be unable to encode, so the copy has those names in ASCII.
 */
final class JavaSyntax implements SourceSyntax {
  private static final Pattern FILE = Pattern.compile("(?i).*\\.java");
  private static final Pattern NOT_ASCII = Pattern.compile("[^\\x00-\\x7f]");
  private static final Pattern ESCAPE = Pattern.compile("\\$u([0-9a-f]{6})");

  @Override
  public boolean hasEntry(Source file) {
    return !new JavaOutline(file).mains.isEmpty();
  }

  /** A file with a main is another program, unless it is named for a class that this one needs. */
  @Override
  public List<Source> uses(Source file, List<Source> program, SourceTree tree) {
    JavaOutline own = new JavaOutline(file);
    Set<String> needed = new HashSet<>(own.words);
    program.forEach(known -> needed.removeAll(new JavaOutline(known).types));
    Predicate<Source> isNamed = other -> needed.contains(other.stem());
    List<Source> others =
        folders(file, own)
            .flatMap(folder -> tree.matching(folder, FILE))
            .filter(isNamed.or(other -> !other.text().contains("void main")))
            .sorted(Comparator.comparing(isNamed.negate()::test))
            .toList();
    List<Source> used = new ArrayList<>();
    for (Source other : others) {
      JavaOutline theirs = new JavaOutline(other);
      if (other.error() != null
          ? isNamed.test(other)
          : own.words.containsAll(theirs.packageName) && needed.removeAll(theirs.topTypes)) {
        used.add(other);
      }
    }
    return used;
  }

  /** Its own, and that of each package that it imports. */
  private static Stream<String> folders(Source file, JavaOutline outline) {
    String root = "./" + "../".repeat(outline.packageName.size());
    Stream<String> imported =
        outline.imports.stream()
            .flatMap(
                words ->
                    IntStream.rangeClosed(1, words.size()).mapToObj(end -> words.subList(0, end)))
            .flatMap(
                words ->
                    SourcePaths.resolve(file.folder(), root + String.join("/", words)).stream());
    return Stream.concat(Stream.of(file.folder()), imported).distinct();
  }

  @Override
  public boolean isUnit(Source file, List<Source> program) {
    return true;
  }

  @Override
  public Optional<String> stem(Source unit) {
    JavaOutline outline = new JavaOutline(unit);
    return outline.mains.stream().anyMatch(main -> main.type().equals(JavaOutline.DEFAULT_CLASS))
            && outline.publicType == null
        ? Optional.of(JavaOutline.DEFAULT_CLASS)
        : Optional.ofNullable(outline.publicType).map(JavaSyntax::ascii);
  }

  /** Also drops what javac rejects: a byte-order mark, and comments in another encoding. */
  @Override
  public byte[] contents(Source file, List<Source> program) {
    Set<String> names = new HashSet<>();
    for (Source each : program) {
      JavaOutline outline = new JavaOutline(each);
      names.addAll(outline.types);
      names.addAll(outline.packageName);
    }
    return JavaOutline.TOKEN
        .matcher(file.text())
        .replaceAll(
            token ->
                Matcher.quoteReplacement(
                    names.contains(token.group()) ? ascii(token.group()) : token.group()))
        .getBytes(UTF_8);
  }

  @Override
  public String restore(String message) {
    return ESCAPE
        .matcher(message)
        .replaceAll(
            escape -> {
              int character = Integer.parseInt(escape.group(1), 16);
              return Character.isLetter(character) ? Character.toString(character) : "?";
            });
  }

  /** Of several main methods, one in a class that other code refers to is the least likely. */
  @Override
  public String entry(Source main) {
    JavaOutline outline = new JavaOutline(main);
    Comparator<Main> likelihood =
        Comparator.comparing(Main::isClassic)
            .thenComparing(each -> each.type().equals(JavaOutline.DEFAULT_CLASS))
            .thenComparing(each -> each.type().equals(outline.publicType))
            .thenComparing(each -> each.type().equals(main.stem()))
            .thenComparing(each -> outline.topTypes.contains(each.type()))
            .thenComparing(each -> -Collections.frequency(outline.words, each.type()));
    List<String> words = new ArrayList<>(outline.packageName);
    words.add(
        outline.mains.stream()
            .max(likelihood)
            .map(Main::type)
            .or(() -> Optional.ofNullable(outline.publicType))
            .or(() -> outline.topTypes.stream().findFirst())
            .orElse(JavaOutline.DEFAULT_CLASS));
    return ascii(String.join(".", words));
  }

  private static String ascii(String name) {
    return NOT_ASCII
        .matcher(name)
        .replaceAll(letter -> "\\$u%06x".formatted(letter.group().codePointAt(0)));
  }
}
