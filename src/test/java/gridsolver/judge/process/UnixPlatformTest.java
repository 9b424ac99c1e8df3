package gridsolver.judge.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunResult.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With the shell as the program. ProcessRunnerTest has what holds on every system. */
@EnabledOnOs(OS.LINUX)
class UnixPlatformTest {
  private static final RunLimits LOOSE = RunLimits.wallTimeOnly(Duration.ofSeconds(1));

  /** With neither a session nor GNU time, as on a small system. */
  private static final Platform PLAIN = new UnixPlatform(true, List.of("sh"), List.of(), 8);

  @TempDir Path temporary;
  @TempDir Path notes;

  private RunResult run(Platform platform, LongSupplier clock, RunLimits limits, String script)
      throws IOException {
    try (ProcessRunner runner = new ProcessRunner(platform, clock, temporary)) {
      return runner.run(launch(script), "in\n", limits);
    } finally {
      assertThat(temporary).isEmptyDirectory();
    }
  }

  private ProcessBuilder launch(String script) {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", script);
    builder.environment().put("IDS", ids().toString());
    return builder;
  }

  private Path ids() {
    return notes.resolve("ids");
  }

  private void assertAllEnded(int count) throws IOException {
    // An ended process may wait to be reaped.
    assertThat(Files.readAllLines(ids()))
        .hasSize(count)
        .noneMatch(id -> LinuxProcess.of(id).filter(LinuxProcess::isAlive).isPresent());
  }

  /** The program exits while its children exec, which is when their environments read as empty. */
  @Test
  void endsOrphansThatAreStillStarting() throws IOException {
    for (int round = 0; round < 40; round++) {
      run(PLAIN, () -> 0, LOOSE, "env env sleep 60 & echo $! >$IDS; sleep 60 & echo $! >>$IDS");
      assertAllEnded(2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"env -i", "setsid", "setsid env -i"})
  void endsAnOrphanThatLeavesItsEnvironmentOrItsSession(String escape) throws IOException {
    Platform platform = Platform.current();
    assumeTrue(!Platform.locate("setsid").isEmpty());
    run(platform, () -> 0, LOOSE, escape + " sleep 60 & echo $! >$IDS; sleep 0.1");
    assertAllEnded(1);
  }

  /** Each generation starts the next and exits, so a listing of /proc is out of date at once. */
  @Test
  void endsADaemonThatIsStillForking() throws Exception {
    Platform platform = Platform.current();
    assumeTrue(!Platform.locate("setsid").isEmpty());
    String daemon =
        "hop() { if [ $1 = 0 ]; then exec sleep 60; else hop $(($1 - 1)) & echo $! >>$IDS; fi; }; hop 40";
    for (int round = 0; round < 20; round++) {
      Files.deleteIfExists(ids());
      run(
          platform,
          () -> 0,
          LOOSE,
          "setsid sh -c '" + daemon + "' & until [ -s $IDS ]; do :; done");
      List<String> started = Files.readAllLines(ids());
      Thread.sleep(50);
      assertAllEnded(started.size());
    }
  }

  @Test
  void stopsAProgramAndItsChildrenWhenTheClockSaysSo() throws IOException {
    // The first reading is the start; the hour passes once the children are there.
    long[] readings = {0};
    LongSupplier clock =
        () -> readings[0]++ > 0 && Files.exists(ids()) ? Duration.ofHours(1).toNanos() : 0;
    String script = "(sleep 60 & echo $! >ids); sleep 60 & echo $! >>ids; mv ids $IDS; wait";
    assertThat(run(Platform.current(), clock, LOOSE, script).ending())
        .isEqualTo(Ending.OUT_OF_WALL_TIME);
    assertAllEnded(2);
  }

  @Test
  void closingEndsTheRunsOfOtherThreads() throws Exception {
    CompletableFuture<RunResult> running;
    try (ProcessRunner runner = new ProcessRunner(Platform.current(), () -> 0, temporary)) {
      ProcessBuilder launch = launch("echo $$ >ids; mv ids $IDS; sleep 60");
      running = CompletableFuture.supplyAsync(() -> runner.run(launch, "", LOOSE));
      while (!Files.exists(ids()) && !running.isDone()) {
        Thread.sleep(5);
      }
    }
    assertAllEnded(1);
    assertThatThrownBy(running::join).hasCauseInstanceOf(CancellationException.class);
  }

  @Test
  void stopsABusyProgramByItsCpuTime() throws IOException {
    RunLimits limits = RunLimits.of(Duration.ofSeconds(1), Duration.ZERO, 256);
    RunResult run = run(Platform.current(), () -> 0, limits, "while :; do :; done");
    assertThat(run.ending()).isEqualTo(Ending.OUT_OF_CPU_TIME);
    assertThat(run.usage().cpuMs()).isGreaterThan(2000);
  }

  @Test
  void stopsARunawayAllocation() throws IOException {
    RunLimits limits = RunLimits.of(Duration.ofSeconds(1), Duration.ofSeconds(60), 16);
    RunResult run = run(PLAIN, () -> 0, limits, "head -c 500000000 /dev/zero | tail >/dev/null");
    assertThat(run.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    assertThat(limits.isOverMemory(run.usage())).isTrue();
  }

  @Test
  void givesTheStackAndANewFolderAndMeasures() throws IOException {
    Platform platform = Platform.current();
    RunResult run = run(platform, () -> 0, LOOSE, "cat; ulimit -s; ls -A");
    assertThat(run.output())
        .isEqualTo("in\n" + Math.min(512, platform.maxStackMb()) * 1024 + "\ndev\n");
    assertThat(run.usage().cpuMs()).isNotNull();
  }

  @Test
  void aSystemWithoutTimeSaysThatItSamples() {
    assertThat(PLAIN.caveats()).containsExactly(Message.of("note.memory-sampled"));
  }

  /** The way of macOS needs only bash and ps. */
  @Test
  void aProcessGroupHoldsOrphansAndPsMeasuresIt() throws IOException {
    Platform mac = UnixPlatform.detect(false);
    assumeTrue(!Platform.locate("bash").isEmpty() && !Platform.locate("/bin/ps").isEmpty());
    RunLimits limits = RunLimits.of(Duration.ofSeconds(1), Duration.ofSeconds(60), 16);
    String script =
        "cat; (sleep 60 & echo $! >$IDS); head -c 900000000 /dev/zero | tail >/dev/null";
    RunResult run = run(mac, () -> 0, limits, script);
    assertThat(run.output()).isEqualTo("in\n");
    assertThat(run.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    TestProcess.awaitDeath(Long.parseLong(Files.readString(ids()).strip()));
  }
}
