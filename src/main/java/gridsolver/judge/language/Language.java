package gridsolver.judge.language;

import gridsolver.judge.process.Platform;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * A programming language: its settings, which say how to build and run it, and its syntax. The
 * resource languages/defaults.properties describes each setting.
 */
public final class Language {
  static final Language PYTHON = new Language(new PythonSyntax(), "python");
  static final Language PYPY = new Language(new PythonSyntax(), "python", "pypy");

  /** A file's language is the first that has its extension. */
  private static final List<Language> ALL =
      List.of(
          new Language(new CSyntax(), "c"),
          new Language(new CSyntax(), "c", "cpp"),
          new Language(new JavaSyntax(), "java"),
          PYTHON,
          PYPY,
          new Language(new JavaScriptSyntax(), "javascript"),
          new Language(new RustSyntax(), "rust"));

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z-]+)}");
  private static final int SAFE_STACK_KB_PER_MB = 960;

  /** The exit code STATUS_STACK_OVERFLOW. */
  private static final int WINDOWS_STACK_OVERFLOW = 0xC00000FD;

  final SourceSyntax syntax;
  final Properties settings = new Properties();

  /** Each file of settings overrides those before it. */
  Language(SourceSyntax syntax, String... files) {
    this.syntax = syntax;
    load("defaults");
    Stream.of(files).forEach(this::load);
  }

  private void load(String name) {
    Properties file = new Properties();
    try {
      file.load(new ByteArrayInputStream(resource(name + ".properties")));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    for (String key : file.stringPropertyNames()) {
      String general = key.replace("." + Platform.NAME, "");
      settings.put(general, file.getProperty(general + "." + Platform.NAME, file.getProperty(key)));
    }
  }

  static byte[] resource(String name) throws IOException {
    return IOUtils.resourceToByteArray("/languages/" + name);
  }

  public static List<Language> all() {
    return ALL;
  }

  public static Optional<Language> of(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return ALL.stream()
        .filter(each -> each.words("extensions").stream().anyMatch(name::endsWith))
        .findFirst();
  }

  /** Every file extension, as a list for a message. */
  public static String allExtensions() {
    return ALL.stream()
        .flatMap(each -> each.words("extensions").stream())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  public String name() {
    return setting("name");
  }

  String setting(String key) {
    return Objects.requireNonNull(settings.getProperty(key), key);
  }

  List<String> words(String key) {
    return Stream.of(setting(key).split(" ", -1)).filter(word -> !word.isEmpty()).toList();
  }

  /** The words of a setting, with its placeholders filled in. A value may be a list of words. */
  List<String> expand(String key, Map<String, ?> values) {
    List<String> expanded = new ArrayList<>();
    for (String word : words(key)) {
      Matcher placeholder = PLACEHOLDER.matcher(word);
      if (!placeholder.find()) {
        expanded.add(word);
        continue;
      }
      String name = placeholder.group(1);
      Object value = values.containsKey(name) ? values.get(name) : expand(name, values);
      for (Object each : value instanceof List<?> list ? list : List.of(value)) {
        expanded.add(word.replace(placeholder.group(), each.toString()));
      }
    }
    return expanded;
  }

  /** The values of the placeholders that give a stack's size. */
  static Map<String, Object> stackValues(long stackMb) {
    return Map.of(
        "stack-mb",
        stackMb,
        "stack-hex",
        Long.toHexString(stackMb << 20),
        "safe-stack-kb",
        stackMb * SAFE_STACK_KB_PER_MB);
  }

  List<String> toolNames() {
    return expand("tools", Map.of("java-home", System.getProperty("java.home")));
  }

  /** The problem's limits, raised for this language. Every problem allows 1 s of CPU time. */
  RunLimits limits(ProblemLimits problem) {
    RunLimits limits =
        RunLimits.of(
            problem.wall(),
            Duration.ofSeconds(number("time-factor") + number("extra-seconds")),
            problem.memoryMb() * number("memory-factor") + number("extra-mb"));
    return problem.limitsCpu() ? limits : limits.withoutCpuLimit();
  }

  private long number(String key) {
    return Long.parseLong(setting(key));
  }

  boolean overflowedStack(RunResult failure) {
    return failure.exitCode() == WINDOWS_STACK_OVERFLOW
        || ErrorLocator.find(setting("stack-overflow"), failure.errors()).findAny().isPresent();
  }

  boolean filledHeap(RunResult failure) {
    return ErrorLocator.find(setting("heap-full"), failure.errors()).findAny().isPresent();
  }
}
