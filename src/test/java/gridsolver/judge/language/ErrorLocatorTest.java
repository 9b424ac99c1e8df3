package gridsolver.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import gridsolver.judge.report.Messages;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorLocatorTest {
  private static RunResult run(int exitCode, String output, String errors) {
    return new RunResult(
        Ending.EXITED,
        exitCode,
        output,
        errors.replace('~', '\n'),
        Duration.ZERO,
        ResourceUsage.UNKNOWN);
  }

  private static Source source(String text) {
    return Source.ofText("a.x", text.replace('~', '\n'));
  }

  private static ErrorLocator locator(String extension) {
    return new ErrorLocator(
        Language.of("." + extension).orElseThrow(),
        Map.of("a.x", source("one~  two~"), "lib/b.x", source("three")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "py | Traceback (most recent call last):~  File \"a.x\", line 1~  File \"a.x\", line 2~  File \"data.x\", line 9~KeyError: 3 | KeyError: 3, at a.x:2: two",
        "py | File \"a.x\", line 1~  File \"lib\\b.x\", line 1~  File \"/usr/a.x\", line 2~KeyError: 3 | KeyError: 3, at lib/b.x:1: three",
        "py | File \"a.x\", line 1~KeyError: 3~During handling:~  File \"a.x\", line 2~EOFError | EOFError, at a.x:2: two",
        "py | File \"a.x\", line 2~RecursionError: too deep | RecursionError: too deep.",
        "java | Exception in thread \"main\" java.io.IOException~ at A.b(Lib.java:9)~ at A.c(a.x:2)~ at A.d(a.x:1) | java.io.IOException, at a.x:2: two",
        "java | Exception in thread \"main\" java.lang.StackOverflowError~ at A.c(a.x:2) | java.lang.StackOverflowError.",
        "rs | thread main panicked at a.x:2:5:~index out of bounds | index out of bounds, at a.x:2: two"
      })
  void findsTheExceptionAndTheInnermostOwnLine(String extension, String errors, String what) {
    assertThat(locator(extension).exception(run(1, "", errors)).map(Messages.ENGLISH::format))
        .contains("The program stopped with " + what);
  }

  @Test
  void aCaughtExceptionDidNotStopTheProgram() {
    assertThat(locator("py").exception(run(0, "1", "KeyError: 3"))).isEmpty();
  }

  @Test
  void endlessOutputIsNotBlamedOnFiles() {
    RunResult flood =
        new RunResult(Ending.TOO_MUCH_OUTPUT, 1, "y", "", Duration.ZERO, ResourceUsage.UNKNOWN);
    RunResult files =
        new RunResult(Ending.TOO_MUCH_IN_FILES, 1, "y", "", Duration.ZERO, ResourceUsage.UNKNOWN);
    assertThat(FileIoDetector.find("", flood)).isEmpty();
    assertThat(FileIoDetector.find("", files)).contains(Message.of("language.wrote-files"));
  }

  @Test
  void aMissingReturnIsBlamedOnlyIfAskedFor() {
    RunResult build = run(0, "", "a.x:2:1: warning: no return [-Wreturn-type]");
    assertThat(locator("cpp").warning(build, false)).isEmpty();
    assertThat(locator("cpp").warning(build, true))
        .contains(Message.of("language.warned-at", "no return", "a.x:2: two"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "c | freopen(\"input.txt\", \"r\", stdin); | 0 | true",
        "java | new FileReader(\"src/1.in\") | 0 | true",
        "c | // freopen(\"input.txt\", \"r\", stdin); | 0 | false",
        "py | # sys.stdin = open(\"input.txt\") | 0 | false",
        "c | #ifndef ONLINE_JUDGE~freopen(\"input.txt\", \"r\", stdin);~#endif | 0 | false",
        "py | try: sys.stdin = open(\"input.txt\") | 0 | false",
        "c | log = fopen(\"log.txt\", \"w\"); | 0 | false",
        "c | freopen(\"output.txt\", \"w\", stdout); | '' | true"
      })
  void noticesAFileThatIsReallyTheCause(
      String extension, String text, String output, boolean noticed) {
    String code = Language.of("." + extension).orElseThrow().syntax.code(source(text));
    assertThat(FileIoDetector.find(code, run(0, output, "")).isPresent()).isEqualTo(noticed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pass | 200 | false",
        "pass | 1000010 | true",
        "# sys.setrecursionlimit(10**7) | 1000010 | true",
        "sys.setrecursionlimit(10 ** 6) | 1000010 | true",
        "sys.setrecursionlimit(int(1e6)); f(3) | 1000010 | true",
        "sys.setrecursionlimit(n * m) | 200 | true",
        "sys.setrecursionlimit(10**6 + 100) | 1000010 | false",
        "sys.setrecursionlimit(1 << 20) | 1000010 | false",
        "MOST = 2 * 1_000_000~sys.setrecursionlimit(MOST) | 1000010 | false"
      })
  void advisesOnARecursionLimitThatIsTooLow(String text, int calls, boolean advised) {
    String call = "sys.setrecursionlimit(10**" + (calls > 1000 ? 7 : 6) + ")";
    assertThat(new PythonSyntax().adviceOnDepth(List.of(source(text)), calls))
        .isEqualTo(
            Optional.of(Message.of("language.recursion-limit", call)).filter(advice -> advised));
  }
}
