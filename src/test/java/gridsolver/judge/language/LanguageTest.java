package gridsolver.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.process.Platform;
import gridsolver.judge.process.RunLimits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LanguageTest {
  static List<Language> languages() {
    return Language.all();
  }

  /** A misspelt key would otherwise leave its default in force. */
  @ParameterizedTest
  @MethodSource("languages")
  void everyKeyIsAKnownSettingOrIsUsedAsAPlaceholder(Language language) {
    Set<String> known = new Language(language.syntax).settings.stringPropertyNames();
    String values = language.settings.values().toString();
    assertThat(language.settings.stringPropertyNames())
        .map(key -> key.replaceFirst("\\.(linux|mac|windows)$", ""))
        .allMatch(key -> known.contains(key) || values.contains("{" + key + "}"));
  }

  @ParameterizedTest
  @MethodSource("languages")
  void hasTheRequiredSettingsAndValidPatterns(Language language) {
    assertThat(
            List.of(
                "name",
                "extensions",
                "tools",
                "install",
                "test-program",
                "build",
                "trace",
                "limited-trace"))
        .allSatisfy(key -> assertThat(language.setting(key)).isNotEmpty());
    for (String key : List.of("exception", "stack-overflow", "heap-full", "program-not-found")) {
      assertThat(Pattern.compile(language.setting(key)).matcher("42").matches()).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.c, 1, 512",
    "a.CPP, 1, 512",
    "a.rs, 1, 512",
    "a.java, 3, 1040",
    "a.py, 5, 1056",
    "a.js, 5, 1056"
  })
  void raisesTheProblemsLimits(String file, int seconds, long memoryMb) {
    RunLimits limits =
        Language.of(file).orElseThrow().limits(new ProblemLimits(512, Duration.ZERO, true, false));
    assertThat(limits.cpu()).hasSeconds(seconds);
    assertThat(limits.memoryMb()).isEqualTo(memoryMb);
  }

  @Test
  void aValueStaysOneWordAndIsNotExpandedAgain() {
    Language language = new Language(new CSyntax());
    language.settings.putAll(
        Map.of("build", "{tool} -J{flags} -x{none}", "flags", "-a {files}", "none", ""));
    assertThat(language.expand("build", Map.of("tool", "my {flags}", "files", List.of("b", "c d"))))
        .containsExactly("my {flags}", "-J-a", "-Jb", "-Jc d");
  }

  @Test
  void theSettingForThisSystemWinsUntilALaterFileOverridesIt() {
    assertThat(Language.PYTHON.toolNames()).startsWith(Platform.isWindows() ? "python" : "python3");
    assertThat(Language.PYPY.toolNames()).containsExactly("pypy3", "pypy");
    assertThat(Language.PYPY.setting("install")).contains("pypy");
  }
}
