package gridsolver.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import gridsolver.api.picture.TextWidth;
import gridsolver.message.Message;
import gridsolver.message.Phrase;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SentencesTest {
  private static final List<? extends Class<?>> ENUMS =
      new ClassFileImporter()
          .importUrl(Phrase.class.getProtectionDomain().getCodeSource().getLocation()).stream()
              .filter(
                  type ->
                      type.isEnum()
                          && type.isAssignableTo(Phrase.class)
                          && !type.isAnonymousClass())
              .map(JavaClass::reflect)
              .toList();

  static List<? extends Class<?>> enums() {
    return ENUMS;
  }

  @ParameterizedTest
  @MethodSource("enums")
  void bothLanguagesHaveEachIdWithTheSameArguments(Class<?> ids) throws IOException {
    Map<String, Set<String>> english = arguments(ids.getSimpleName());
    List<String> endings =
        ids.getSimpleName().endsWith("Mistake") ? List.of("", ".advice") : List.of("");

    assertThat(english.keySet())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(ids.getEnumConstants())
                .flatMap(id -> endings.stream().map(ending -> ((Phrase) id).name() + ending))
                .toList());
    assertThat(arguments(ids.getSimpleName() + "_ko")).isEqualTo(english);
  }

  private static Map<String, Set<String>> arguments(String bundle) throws IOException {
    Properties sentences = new Properties();
    try (Reader text =
        new InputStreamReader(
            Sentences.class.getResourceAsStream("/sentences/" + bundle + ".properties"), UTF_8)) {
      sentences.load(text);
    }
    Pattern argument = Pattern.compile("\\{[0-9]}");
    return sentences.stringPropertyNames().stream()
        .collect(
            Collectors.toMap(
                key -> key,
                key ->
                    argument
                        .matcher(sentences.getProperty(key))
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.toSet())));
  }

  @Test
  void eachEnumHasABundleOfItsOwn() {
    assertThat(ENUMS.stream().map(Class::getSimpleName)).doesNotHaveDuplicates();
  }

  @Test
  void aUsersTextStaysTextAndMessagesNest() {
    Message nested =
        Told.FAILED_ON_FILE.with(
            Told.WA, 1, 20_000, Told.EXIT_CODE.with(List.of(1, Told.NOTHING)), "{1} $0 \\ it's");

    assertThat(Sentences.ENGLISH.say(nested))
        .isEqualTo("WA on case 1 of 20000 ({1} $0 \\ it's): exit code 1, (nothing).");
    assertThat(Sentences.KOREAN.say(nested)).startsWith("WA 틀렸습니다").contains("(없음)");
  }

  @Test
  void aKoreanLetterTakesTwoColumnsHoweverItIsSpelt() {
    assertThat(TextWidth.of("김 a")).isEqualTo(4);
    assertThat(TextWidth.of(Normalizer.normalize("김 a", Normalizer.Form.NFD))).isEqualTo(4);
  }
}
