package gridsolver.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.TextWidth;
import gridsolver.game2048.Move;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.game2048.BoardGroup;
import gridsolver.judge.game2048.MoveNames;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.TestGroup;
import gridsolver.judge.run.Verdict;
import gridsolver.judge.zones.MapGroup;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static final Pattern LITERAL = Pattern.compile("\"([a-z0-9]+\\.[a-z0-9.-]*)\"");

  @Test
  void bothLanguagesHaveEachKeyWithTheSameArguments() throws IOException {
    assertThat(arguments("messages_ko")).isEqualTo(arguments("messages"));
  }

  @Test
  void everyKeyInTheSourceHasATextAndEveryTextIsUsed() throws IOException {
    Set<String> keys = arguments("messages").keySet();
    Set<String> sections =
        keys.stream().map(key -> key.substring(0, key.indexOf('.'))).collect(Collectors.toSet());
    Set<String> used = new HashSet<>(keysOfConstants());
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        LITERAL.matcher(Files.readString(file)).results().forEach(key -> used.add(key.group(1)));
      }
    }
    used.removeIf(key -> key.endsWith(".") || !sections.contains(key.split("\\.", 2)[0]));
    used.removeAll(Set.of("report.txt"));
    List.copyOf(used).stream()
        .filter(key -> key.contains(".mistake."))
        .forEach(key -> used.add(key + ".advice"));

    assertThat(keys).containsExactlyInAnyOrderElementsOf(used);
  }

  /** The keys that {@link Message#forConstant} makes. */
  private static List<String> keysOfConstants() {
    return Stream.of(
            Stream.of(Verdict.WA, Verdict.RE, Verdict.MLE, Verdict.TLE)
                .map(verdict -> Message.forConstant("report.", verdict)),
            Stream.of(RunOutcome.values())
                .filter(outcome -> outcome.verdict() == Verdict.WA)
                .map(outcome -> Message.forConstant("report.", outcome)),
            Stream.of(Trace.Kind.values())
                .map(kind -> Message.forConstant("game2048.report.", kind)),
            Stream.of(Move.values()).map(MoveNames::of),
            Stream.of(BoardGroup.values()).map(TestGroup::title),
            Stream.of(MapGroup.values()).map(TestGroup::title))
        .flatMap(messages -> messages.map(Message::key))
        .toList();
  }

  private static Map<String, Set<String>> arguments(String bundle) throws IOException {
    Properties texts = new Properties();
    try (Reader text =
        new InputStreamReader(
            Messages.class.getResourceAsStream("/" + bundle + ".properties"), UTF_8)) {
      texts.load(text);
    }
    Pattern argument = Pattern.compile("\\{[0-9]}");
    return texts.stringPropertyNames().stream()
        .collect(
            Collectors.toMap(
                key -> key,
                key ->
                    argument
                        .matcher(texts.getProperty(key))
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.toSet())));
  }

  @Test
  void aUsersTextStaysTextAndMessagesNest() {
    Message nested =
        Message.of(
            "report.failed-on-file",
            Message.of("report.wa"),
            1,
            20_000,
            Message.of("report.exit-code", List.of(1, Message.of("report.nothing"))),
            "{1} $0 \\ it's");

    assertThat(Messages.ENGLISH.format(nested))
        .isEqualTo("WA on case 1 of 20000 ({1} $0 \\ it's): exit code 1, (nothing).");
    assertThat(Messages.KOREAN.format(nested)).startsWith("WA 틀렸습니다").contains("(없음)");
  }

  @Test
  void aKoreanLetterTakesTwoColumnsHoweverItIsSpelt() {
    assertThat(TextWidth.of("김 a")).isEqualTo(4);
    assertThat(TextWidth.of(Normalizer.normalize("김 a", Normalizer.Form.NFD))).isEqualTo(4);
  }
}
