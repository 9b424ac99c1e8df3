package gridsolver.cli;

import static gridsolver.cli.Typed.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the programs under test are sh scripts")
class CheckCommandTest {
  private static final String BOARD = "1\n2\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "tail -n 1 # 0 # AC: passed 1 case",
        "echo 2; head -c 20000000 /dev/zero >&2 # 0 # AC",
        "echo 4 # 1 # WA on case 1 of 1 (stdin): the answer is too high",
        "echo N:; echo 2 # 1 # must be one number",
        "true # 1 # nothing was printed",
        "printf '\\377\\033[2J' # 1 # <U+001B>",
        "yes # 1 # far too much output",
        "echo 2; echo oops >&2; exit 3 # 1 # exit code 3, after printing the right answer",
        "echo oops >&2; kill -SEGV $$ # 1 # SIGSEGV",
        "echo oops >&2 # 1 # oops"
      })
  void judgesAProgram(String script, int exitCode, String says) {
    Typed result = run(BOARD, "check 2048 -", "--", "sh", "-c", script);
    assertThat(result.out()).contains(says).doesNotContain("\033").hasSizeLessThan(20_000);
    assertThat(result.exitCode()).isEqualTo(exitCode);
    assertThat(result.err()).isEmpty();
  }

  @Test
  void leavesOutTheLinesThatApplesTimeAddsToACrash() {
    String script =
        "printf 'oops\\ntime: command terminated abnormally\\ntime: signal: Invalid argument\\n' >&2; exit 1";
    Typed result = run(BOARD, "check 2048 - --", "sh", "-c", script);

    assertThat(result.out()).contains("standard error:\noops\n\n");
  }

  @Test
  void readsTheBoardsOfASearchThatPrintsTensOfMegabytes() {
    String script =
        """
        board=$(tail -n +2 | tr '\\n' ' ')
        { echo "depth 0 $board"; yes "depth 1 $board" | head -n 1000000; } >&2
        echo 4
        """;
    Typed result = run(BOARD, "check 12094 - --shrink-ms 0 --", "sh", "-c", script);

    assertThat(result.out()).contains("every board printed for a test board was the same");
  }

  @Test
  void aProgramThatWaitsMeetsTheWallTime() {
    Typed result = run(BOARD, "check 2048 - --time-limit-ms 200 --", "sh", "-c", "sleep 600");

    assertThat(result.out())
        .startsWith("TLE")
        .contains("running after 200 ms", "No case was answered");
  }

  @Test
  void printsOneJsonObjectAndNothingElse() {
    Typed result = run(BOARD, "check 12100 - --format json --save", folder, "--", "echo", "4");
    assertThat(result.out())
        .startsWith("{\"verdict\":\"WA\",\"input\":\"1\\n2\\n\",\"expected\":\"2\",")
        .contains("\"output\":\"4\",\"unstable\":false,\"mistake\":null,\"leads\":[")
        .hasLineCount(1);
    assertThat(result.err()).contains("Saved as");
  }

  @Test
  void takesAFolderOfCasesSmallestFirst() throws IOException {
    assertThat(run("", "check 2048", folder, "--", "true").err()).contains("has no case");
    Files.writeString(folder.resolve("a.in"), "2\n0 0\n0 4\n");
    Files.writeString(folder.resolve("a.out"), "4\n");
    Files.writeString(folder.resolve("b.in"), "1\n8\n");
    assertThat(run("", "check 2048 --shrink-ms 0", folder, "--", "echo", "2").out())
        .startsWith("WA on case 1 of 2 (" + folder.resolve("b.in"));
  }

  @Test
  void buildsASourceFileAndHoldsItToItsLanguagesLimits() throws IOException {
    Path source = Solutions.save(folder.resolve("my try.java"), "walks.java");
    Typed result = run("1 2\nRL\n", "check 16724", source, "-");
    assertThat(result.out()).startsWith("AC").contains("limit is 3000 ms", "limit is 528 MB");

    Solutions.save(source, "walks.java", "int loops = 0; => int loops = 0");
    result = run("", "check 16724", source);
    assertThat(result.out()).startsWith("CE").contains("my try.java:23:");
    assertThat(result.exitCode()).isOne();
  }

  @Test
  void savesACaseTooLargeToPrintThatTheProgramNeverRead() {
    String map = "1000 1000\n" + ("RL".repeat(500) + "\n").repeat(1000);
    Typed result =
        run(map, "check safe-zones - --shrink-ms 0 --save", folder.toString(), "--", "echo", "7");
    assertThat(result.out())
        .contains("too large to show", "Expected: 500000")
        .hasSizeLessThan(20_000);
    assertThat(folder.resolve("counterexample.in")).hasContent(map);
  }

  @Test
  void keepsAnEarlierCounterexample() throws IOException {
    Path saved = Files.writeString(folder.resolve("counterexample.in"), "2 2\n0 4\n");
    for (int round = 0; round < 2; round++) {
      run("", "check 2048", saved.toString(), "--save", folder.toString(), "--", "echo", "1");
    }
    assertThat(folder.resolve("counterexample-1.in")).hasContent("2 2\n0 4\n");
    assertThat(folder.resolve("counterexample-2.in")).doesNotExist();
    assertThat(saved).hasContent(BOARD);
    assertThat(folder.resolve("counterexample.out")).hasContent("2\n");
  }

  @Test
  void printsTheCommandThatRepeatsTheRun() {
    Typed result =
        run("", "check 2048 --max-moves 3 --cases 9 --seed", "a b", "--", "echo", "--", "@x");
    assertThat(result.out())
        .contains(" check 2048 --max-moves 3 --cases 9 --seed 'a b' -- echo -- @x\n");
  }

  @Test
  void quotesWordsSoThatAShellReadsThemBack() throws Exception {
    List<String> words =
        List.of("it's", "$HOME `id`", "", "a\nb", "\033[2J\t", "*", "~", "=x", "\\");
    String quoted = ShellCommand.usersShell().write(words);
    Process shell = new ProcessBuilder("sh", "-c", "printf '%s|' " + quoted).start();
    assertThat(shell.getInputStream()).hasContent(String.join("|", words) + "|");
    assertThat(quoted).doesNotContain("\033");
  }

  @Test
  void speaksKoreanWhenAsked() {
    assertThat(run(true, BOARD, "check 2048 - --lang ko -- echo 4").out())
        .startsWith("WA 틀렸습니다")
        .contains("정답: 2", "--lang ko --");
    assertThat(run(true, BOARD, "check 2048 - --lang=ko -- echo 2").err()).contains("\r채점 중 (1/1)");
    assertThat(run(BOARD, "check 2048 - -- echo 2 --lang ko").out()).startsWith("WA on case");
  }

  @ParameterizedTest
  @CsvSource({
    "check --lang ko, PUZZLE 값이 빠졌습니다",
    "check 1210 a.py --lang ko, 그런 문제가 없습니다",
    "check 12100 --lang ko, 소스 파일",
    "check 12100 no-such.py --lang ko, 그런 파일이 없습니다",
    "check 12100 a.py --lang ko --sav x, 알 수 없는 옵션",
    "check 12100 a.py --lang ko --cases many, --cases 옵션의 값"
  })
  void rejectsBadUsageInKorean(String arguments, String says) {
    Typed result = run("", arguments);

    assertThat(result.err()).contains(says).hasLineCount(1);
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void showsProgressOnATerminal() {
    Typed result = run(true, BOARD, "check 2048 - -- echo 2");
    assertThat(result.err()).contains("\rCase 1 of 1").containsPattern(" \r+$");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "check 2048 -- ./no-such-program # # Cannot start './no-such-program'",
        "check 2048 ./a.out # # after --",
        "check 2048 no-such.py # # Cannot read no-such.py: there is no such file",
        "check 2048 -- sh no-such.sh # # never reached your program",
        "check 2048 --format svg -- true # # one of text, json",
        "check 2048 -- # # after --",
        "check 2048 --cases 0 -- true # # --cases is 0",
        "check 2048 --max-moves 21 -- true # # 20",
        "check 2048 - --cases 3 -- true # # Drop one",
        "check 2048 --save /dev/null/x -- true # # not a folder",
        "check 2048 no-such-file -- true # # no such file",
        "check safe-zones --max-moves 5 -- true # # does not take --max-moves",
        "check 2048 - -- true # [[2,2]] # are square",
        "check 2048 - -- true # [[0]] # at least one tile",
        "check 2048 - -- true # [[2048]] # the tile 2048",
        "check safe-zones - -- true # 1 2 RR # row 0, column 1"
      })
  void rejectsBadUsage(String arguments, String input, String says) {
    Typed result = run(input == null ? "" : input, arguments);
    assertThat(result.err()).contains(says);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
  }
}
