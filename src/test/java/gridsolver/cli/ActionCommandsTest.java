package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.generate.BoardCases;
import gridsolver.generate.JudgeText;
import gridsolver.lambda.TestFunction;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionCommandsTest {
  private static final String BOARD = "2\n2 2\n0 4\n";

  @TempDir Path folder;

  private record Run(int exitCode, String out, String err) {}

  private static Run run(String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            () -> false);
    int exitCode = Main.run(console, arguments);
    return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  @Test
  void solvePrintsWhatAJudgeExpects() {
    assertThat(run(BOARD, "solve", "2048")).isEqualTo(new Run(0, "8\n", ""));
    assertThat(run(BOARD, "solve", "2048", "-", "--max-moves", "1").out()).isEqualTo("4\n");
    assertThat(run(BOARD, "solve", "2048", "--explain").out()).startsWith("8\n\n");
    assertThat(run(BOARD, "solve", "2048", "--explain=false").out()).isEqualTo("8\n");
    assertThat(run("RL\nRL", "solve", "safe-zones", "--format", "json", "--limit", "0").out())
        .isEqualTo("{\"answer\":2,\"exits\":0,\"nextOffset\":null,\"zones\":[]}\n");
  }

  @Test
  void oneBadFileDoesNotStopTheNext() throws IOException {
    Path bad = Files.writeString(folder.resolve("bad.in"), "1\n3");
    Path good = Files.writeString(folder.resolve("good.in"), BOARD, StandardCharsets.UTF_16);
    Run run =
        run(
            "",
            "solve",
            "2048",
            bad.toString(),
            folder.resolve("lost.in").toString(),
            folder.toString(),
            good.toString());
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEqualTo("8\n");
    assertThat(run.err())
        .contains(
            "bad.in: invalid-input: Line 2, column 1",
            "lost.in: invalid-input: Cannot read it: there is no such file")
        .hasLineCount(3);
  }

  @Test
  void batchesAnswerInJsonAndPointOutTheirErrors() throws IOException {
    Path lines = Files.writeString(folder.resolve("cases.JSONL"), "{\"grid\":[[2,2]]}\nnonsense\n");
    Run run = run("", "solve", "2048", lines.toString());
    assertThat(run.out()).startsWith("{\"answer\":4,").hasLineCount(2);
    assertThat(run.err()).contains("1 of 2 cases have an error");
    assertThat(run("{\"cases\":[]}", "solve", "2048"))
        .isEqualTo(new Run(0, "{\"results\":[]}\n", ""));
  }

  @Test
  void readsJsonLinesByFlagOrByName() throws IOException {
    String lines = "[[2,2]]\n[[4,4]]\n";
    Run flagged = run(lines, "solve", "2048", "--lines");
    assertThat(flagged.out()).contains("\"answer\":4", "\"answer\":8").hasLineCount(2);
    assertThat(
            run(
                "",
                "solve",
                "2048",
                Files.writeString(folder.resolve("a.ndjson"), lines).toString()))
        .isEqualTo(flagged);
  }

  @Test
  void aProblemsNumberStandsForItsPuzzleAndMoves() {
    String deep = JudgeText.of(BoardCases.generate("exact-moves", "1", 4, 10));
    assertThat(run(deep, "solve", "12094"))
        .isEqualTo(run(deep, "solve", "2048", "--max-moves", "10"))
        .isNotEqualTo(run(deep, "solve", "12100"));
    assertThat(run(BOARD, "play", "12094", "--moves", "L").out()).isEqualTo("4 0\n4 0\n");
    assertThat(run("RL\nRL", "solve", "16724").out()).isEqualTo("2\n");
  }

  @Test
  void rejectsSeveralFilesForOneImage() throws IOException {
    String file =
        Files.writeString(folder.resolve("a.json"), "{\"grid\":[[2]],\"format\":\"svg\"}")
            .toString();
    Run run = run("", "solve", "2048", file, file);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("one document");
  }

  /** Standard output that takes {@code room} writes, and then fails. */
  private static Run runUntilFull(InputStream input, int room, String... arguments) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    List<String> writes = new ArrayList<>();
    OutputStream target =
        new OutputStream() {
          @Override
          public void write(int oneByte) {
            throw new AssertionError("unbuffered");
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            if (writes.size() == room) {
              throw new IOException("No space left on device");
            }
            writes.add(new String(bytes, offset, length, UTF_8));
          }
        };
    int exitCode =
        Main.run(
            new Console(
                input,
                Console.results(target),
                new PrintStream(err, true, UTF_8),
                true,
                () -> true),
            arguments);
    assertThat(writes).as("only whole lines leave").allMatch(write -> write.endsWith("\n"));
    return new Run(exitCode, String.join("", writes), err.toString(UTF_8));
  }

  @Test
  void outputThatFailsStopsTheWorkWithItsCause() {
    ByteArrayInputStream lines =
        new ByteArrayInputStream("[[2,2]]\n".repeat(500_000).getBytes(UTF_8));
    Run run = runUntilFull(lines, 1, "solve", "2048", "--lines");
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.out()).startsWith("{\"answer\":4");
    assertThat(run.err())
        .contains("standard output failed: No space left on device")
        .doesNotContain("\tat ");
    assertThat(lines.available()).as("input left unread").isPositive();
  }

  @Test
  @Timeout(60)
  void aFinishedLineLeavesBeforeTheNextArrives() throws Exception {
    PipedOutputStream typed = new PipedOutputStream();
    PipedInputStream printed = new PipedInputStream();
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    Console console =
        new Console(
            new PipedInputStream(typed),
            Console.results(new PipedOutputStream(printed)),
            new PrintStream(terminal, true, UTF_8),
            true,
            () -> true);
    FutureTask<Integer> run = new FutureTask<>(() -> Main.run(console, "solve", "2048", "--lines"));
    new Thread(run).start();
    typed.write("[[2,2]]\n".getBytes(UTF_8));
    typed.flush();
    assertThat(new String(printed.readNBytes(11), UTF_8)).isEqualTo("{\"answer\":4");
    assertThat(terminal.toString(UTF_8)).contains("Cases done: 1");
    typed.close();
    assertThat(run.get()).isZero();
  }

  @Test
  void playPrintsTheBoard() {
    assertThat(run(BOARD, "play", "2048", "--moves", "rd")).isEqualTo(new Run(0, "0 0\n0 8\n", ""));
  }

  @Test
  void generateShowsADrawnSeedOnStandardError() {
    Run drawn = run("", "generate", "safe-zones", "--family", "maze");
    assertThat(
            run(
                "",
                "generate",
                "safe-zones",
                "--family",
                "maze",
                "--seed",
                drawn.err().replace("seed:", "").strip()))
        .isEqualTo(new Run(0, drawn.out(), ""));
    assertThat(run("", "generate", "2048", "--seed", "@pom.xml", "--format", "json").out())
        .contains("\"seed\":\"@pom.xml\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2048", "safe-zones"})
  void generateCountsOutCasesThatSolveReadsAndTheirIdsGiveAgain(String puzzle) {
    Run drawn = run("", "generate", puzzle, "--count", "3", "--size", "7");
    List<JsonNode> results =
        TestFunction.lines(run(drawn.out(), "solve", puzzle, "--lines", "--echo").out());
    assertThat(results.stream().map(result -> result.get("grid")))
        .hasSize(3)
        .doesNotHaveDuplicates();
    for (JsonNode result : results) {
      Run alone =
          run(
              "",
              "generate",
              puzzle,
              "--size",
              "7",
              "--format",
              "json",
              "--seed",
              result.get("id").asText());
      assertThat(TestFunction.parse(alone.out()).get("grid")).isEqualTo(result.get("grid"));
    }
    String seed = drawn.err().replace("seed:", "").strip();
    assertThat(run("", "generate", puzzle, "--count", "3", "--size", "7", "--seed", seed).out())
        .isEqualTo(drawn.out());
    assertThat(run("", "generate", puzzle, "--count", "10", "--seed", "s".repeat(198)).err())
        .contains("shorter");
  }

  @Test
  void invokeKeepsTheLogOutOfTheResult() {
    Run run = run("{\"grid\":[[2,2]],\"format\":\"text\"}", "invoke", "2048");
    assertThat(run.out()).isEqualTo("\"4\\n\"\n");
    assertThat(run.err()).contains("\"requestId\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      solve sudoku                  | Use one of 2048 (12100, 12094), safe-zones (16724)
      solve 2048 --max-moves 21     | from 0 to 20
      solve 2048 --limit 1          | does not take limit
      solve 2048 --depth 1          | Unknown option
      solve 12094 --max-moves 3     | both '10' and '3'
      solve 2048 a b --format svg   | one document
      generate 2048 --seed \uFFFD   | could not decode
      play 2048                     | needs moves
      play safe-zones --moves L     | has no action play
      generate 2048 --family nope   | must be one of
      generate 2048 --count 0       | 1 or more
      generate 2048 --count 2 --format svg | only as JSON Lines
      invoke 2048                   | invalid-input
      invoke 2048 lost.json         | no such file
      serve --port 70000            | from 0 to 65535
      """)
  void badInputOrUsageExitsWithTwo(String command, String says) {
    Run run = run(BOARD, command.split(" ", -1));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(says);
  }

  @Test
  void anUnprovenNumberExitsWithThree() {
    String hard = JudgeText.of(BoardCases.generate("dense", "hard", 64, 20));
    Run run = run(hard, "solve", "2048", "--max-moves", "20", "--time-limit-ms", "1");
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void helpListsCommandsAndFamilies() {
    assertThat(run("", "--help").out())
        .contains("solve", "play", "generate", "invoke", "serve", "Exit codes");
    assertThat(run("", "generate", "--help").out()).contains("stuck", "spiral", "Example");
    assertThat(run("", "--version").out()).startsWith("gridsolver ");
    assertThat(run("").exitCode()).isEqualTo(2);
  }

  @Test
  void serveNamesAPortThatIsTaken() throws IOException {
    try (ServerSocket taken =
        new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
      String port = String.valueOf(taken.getLocalPort());
      var result = run("", "serve", "--port", port);
      assertThat(result.exitCode()).isEqualTo(2);
      assertThat(result.err()).contains("Cannot listen on port " + port);
    }
  }
}
