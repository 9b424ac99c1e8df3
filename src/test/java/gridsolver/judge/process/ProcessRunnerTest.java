package gridsolver.judge.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsolver.judge.message.JudgeException;
import gridsolver.judge.process.RunResult.Ending;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds on every system. The clock stands still, so that load changes nothing. */
class ProcessRunnerTest {
  private static final RunLimits LOOSE = RunLimits.wallTimeOnly(Duration.ofSeconds(1));

  @TempDir Path temporary;

  private RunResult run(RunLimits limits, String... arguments) {
    try (ProcessRunner runner = new ProcessRunner(Platform.current(), () -> 0, temporary)) {
      return runner.run(TestProcess.launch(arguments), "in\n", limits);
    } finally {
      assertThat(temporary).isEmptyDirectory();
    }
  }

  @Test
  void passesTheInputAndTheWordsAndMeasures() {
    RunResult run = run(LOOSE, "echo", "a \"b\" $c");
    assertThat(run.output()).isEqualTo("in\nin\na \"b\" $c\n");
    assertThat(run.exitCode()).isEqualTo(7);
    assertThat(run.usage().cpuMs()).isNotNull();
  }

  @Test
  void stopsABusyProgram() {
    RunResult run = run(RunLimits.of(Duration.ofSeconds(1), Duration.ZERO, 256), "spin");
    assertThat(run.ending()).isEqualTo(Ending.OUT_OF_CPU_TIME);
    assertThat(run.usage().cpuMs()).isGreaterThan(2000);
  }

  @Test
  void stopsAProgramThatTakesTooMuchMemory() {
    RunResult run = run(RunLimits.of(Duration.ofSeconds(1), Duration.ofMinutes(1), 64), "hoard");
    assertThat(run.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    assertThat(run.usage().memoryKb()).isGreaterThan(128 << 10);
  }

  @ParameterizedTest
  @CsvSource({"flood, TOO_MUCH_OUTPUT", "fill, TOO_MUCH_IN_FILES"})
  void stopsAProgramThatWritesTooMuch(String way, Ending ending) {
    assertThat(run(LOOSE, way).ending()).isEqualTo(ending);
  }

  @ParameterizedTest
  @CsvSource({
    "output, 1, ",
    "output, 2, TOO_MUCH_OUTPUT",
    "work/log, 7, ",
    "work/log, 9, TOO_MUCH_IN_FILES"
  })
  void aFullDiskIsBlamedOnlyOnARunThatWroteMuch(String file, int megabytes, Ending ending)
      throws Exception {
    try (RunDirectory files = new RunDirectory(temporary.resolve("run"), LOOSE)) {
      files.prepare(TestProcess.launch(), "");
      Files.write(temporary.resolve("run").resolve(file), new byte[megabytes << 20]);
      assertThat(files.checkOutputLimits(false)).isEmpty();
      assertThat(files.checkOutputLimits(true).orElse(null)).isEqualTo(ending);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, false, true", "7, true, false", "100, true, true"})
  void keepsTheEndsOfStandardErrorOrAllOfIt(int megabytes, boolean keeps, boolean isCut) {
    RunResult run =
        run(keeps ? LOOSE.keepingSearchLog() : LOOSE, "debug", Integer.toString(megabytes));
    assertThat(run.succeeded()).isTrue();
    assertThat(run.errorsCut()).isEqualTo(isCut);
    assertThat(run.errors().substring(0, 5)).isEqualTo("first");
    assertThat(run.errors().length())
        .isEqualTo(isCut ? (keeps ? 8 << 20 : 32 << 10) + 5 : (megabytes << 20) + 9);
    assertThat(run.errors().substring(run.errors().length() - 4)).isEqualTo("last");
  }

  @Test
  void endsAChildThatIsLeftBehind() {
    TestProcess.awaitDeath(Long.parseLong(run(LOOSE, "fork").output()));
  }

  @Test
  void aProgramDoesNotOutliveAKilledJudge() throws Exception {
    Path id = temporary.resolve("id");
    ProcessBuilder builder =
        new ProcessBuilder(TestProcess.command("judge", temporary.toString(), id.toString()));
    builder.environment().putAll(TestProcess.variables());
    Process judge = builder.start();
    while (judge.isAlive() && id.toFile().length() == 0) {
      Thread.sleep(10);
    }
    judge.destroyForcibly().waitFor();
    TestProcess.awaitDeath(Long.parseLong(Files.readString(id).strip()));
  }

  @Test
  void aTemporaryFolderThatCannotBeUsedIsAMachineError() {
    assertThatThrownBy(
            () -> new ProcessRunner(Platform.current(), () -> 0, temporary.resolve("missing")))
        .isInstanceOfSatisfying(
            JudgeException.class, rejection -> assertThat(rejection.isMachineError()).isTrue());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Command terminated by signal 11\n2048 KiB at most",
        "  0.75 real  0.50 user  0.25 sys\n   2097152  maximum resident set size\n 0  swaps"
      })
  void readsWhatShellsAndEitherTimeWrite(String peak) {
    String report = "71 70\n" + peak + "\n0m0.01s 0m0.00s\n1m2,500s 0m0,250s";
    assertThat(UnixProcessGroup.parseReport(report)).isEqualTo(new ResourceUsage(62_750L, 2048L));
  }

  @Test
  void readsTheTableOfEitherPs() {
    assertThat(
            MacProcessGroup.usage(
                "    7  9000  12:01.55\n   71  2048   0:02.50\n   71    16 01:00:03\n", "71 70\n"))
        .containsExactly(new ResourceUsage(2500L, 2048L), new ResourceUsage(3_603_000L, 16L));
  }
}
