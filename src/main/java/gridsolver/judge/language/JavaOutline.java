package gridsolver.judge.language;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a Java file declares and mentions. */
final class JavaOutline {
  /**
   * A method called main.
   *
   * @param type the binary name of its class, without the package
   * @param isClassic whether it is static and takes the arguments, as every Java can run it
   */
  record Main(String type, boolean isClassic) {}

  static final String DEFAULT_CLASS = "Main";

  /** Comments and literals are matched too, so that nothing in them is mistaken for code. */
  static final Pattern TOKEN =
      Pattern.compile(
          """
          //.*|/\\*(?s:.*?)\\*/|\"""(?s:.*?)\"""|"(?:[^"\\\\\\n]++|\\\\.)*+"|'(?:[^'\\\\\\n]|\\\\.)++'\
          |(?<word>\\p{javaJavaIdentifierPart}+)|(?<symbol>[{};.()])\
          """);

  private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");

  /** The words of the package's name. */
  final List<String> packageName = new ArrayList<>();

  /** The words of each import. */
  final List<List<String>> imports = new ArrayList<>();

  final List<String> topTypes = new ArrayList<>();
  final Set<String> types = new HashSet<>();
  final List<Main> mains = new ArrayList<>();
  final List<String> words = new ArrayList<>();
  @Nullable String publicType;

  /** For each open brace, the type that it is in. */
  private final Deque<String> scopes = new ArrayDeque<>();

  JavaOutline(Source file) {
    List<String> statement = new ArrayList<>();
    for (Matcher token = TOKEN.matcher(file.text()); token.find(); ) {
      String symbol = token.group("symbol");
      if (symbol != null && "{};".contains(symbol)) {
        read(statement, symbol);
        statement.clear();
      } else if (symbol != null || token.group("word") != null) {
        statement.add(token.group());
      }
    }
  }

  private void read(List<String> statement, String end) {
    List<String> names = statement.stream().filter(token -> !".()".contains(token)).toList();
    words.addAll(names);
    if (end.equals("{")) {
      scopes.push(open(statement));
    } else if (end.equals("}")) {
      scopes.poll();
    } else if (names.indexOf("package") == 0) {
      packageName.addAll(names.subList(1, names.size()));
    } else if (names.indexOf("import") == 0) {
      imports.add(names.stream().skip(1).filter(name -> !name.equals("static")).toList());
    }
  }

  /** Reads what stands before a brace, and returns the type that the block is in. */
  private String open(List<String> heading) {
    String outer = Objects.requireNonNullElse(scopes.peek(), DEFAULT_CLASS);
    int main = Collections.indexOfSubList(heading, List.of("void", "main", "("));
    if (main >= 0) {
      mains.add(new Main(outer, heading.contains("static") && heading.contains("String")));
      return outer;
    }
    for (int index = 0; index + 1 < heading.size(); index++) {
      String name = heading.get(index + 1);
      // A variable may be called record, as in a loop's or a method's parentheses.
      List<String> before = heading.subList(0, index);
      if (TYPE_KEYWORDS.contains(heading.get(index))
          && !".()".contains(name)
          && before.lastIndexOf("(") <= before.lastIndexOf(")")) {
        types.add(name);
        if (!scopes.isEmpty()) {
          return outer + "$" + name;
        }
        topTypes.add(name);
        publicType = heading.contains("public") ? name : publicType;
        return name;
      }
    }
    return outer;
  }
}
