package gridsolver.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.Programs;
import gridsolver.judge.language.Program;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunOutcomeTest {
  @ParameterizedTest
  @CsvSource({
    "16, RIGHT",
    "'\r\n 16\t\n\n', RIGHT",
    "8, TOO_LOW",
    "-16, TOO_LOW",
    "116, TOO_HIGH",
    "'Answer: 32', NOT_ONE_NUMBER",
    "'Enter N: 16', NOT_ONE_NUMBER",
    "'depth 1\nbest=16\n', NOT_ONE_NUMBER",
    "'16\ntook 3 ms', NOT_ONE_NUMBER",
    "'\033[32m16\033[0m', NOT_ONE_NUMBER",
    "16.0, NOT_ONE_NUMBER",
    "016, NOT_ONE_NUMBER",
    "99999999999999999999, NOT_ONE_NUMBER",
    "[[0]], NOT_ONE_NUMBER",
    "None, NOT_ONE_NUMBER",
    "' \n', NO_OUTPUT"
  })
  void judgesStandardOutput(String output, RunOutcome outcome) {
    assertThat(outcomeOf(Programs.printing(output))).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource({
    "EXITED, 0, 16, '', 1000, 256, RIGHT",
    "EXITED, 0, 16, '', 1001, 256, TIMEOUT",
    "EXITED, 0, 16, '', 1001, 257, TOO_LARGE",
    "EXITED, 0, 8, '', 1001, 257, TOO_LOW",
    "EXITED, 139, '', '', 1001, 257, CRASH",
    "EXITED, 1, '', 'java.lang.OutOfMemoryError: Java heap space', 1, 1, TOO_LARGE",
    "OUT_OF_CPU_TIME, 137, '', '', 3000, 1, TIMEOUT",
    "OUT_OF_MEMORY, 137, '', '', 1, 600, TOO_LARGE"
  })
  void aWrongAnswerOrACrashOutranksWhatItCost(
      RunResult.Ending ending,
      int exitCode,
      String output,
      String errors,
      long cpuMs,
      long memoryMb,
      RunOutcome outcome) {
    ResourceUsage usage = new ResourceUsage(cpuMs, memoryMb * 1024);
    assertThat(outcomeOf(new RunResult(ending, exitCode, output, errors, Duration.ZERO, usage)))
        .isEqualTo(outcome);
  }

  private static RunOutcome outcomeOf(RunResult run) {
    Program program =
        new Program() {
          @Override
          public RunResult run(String input, RunLimits limits) {
            return run;
          }

          @Override
          public boolean filledHeap(RunResult failure) {
            return failure.errors().contains("heap space");
          }
        };
    return RunOutcome.of(program, run, 16, Programs.LIMITS);
  }

  @Test
  void showsBothEndsOfALongOutputAndNoControlCharacters() {
    String output = "first\033[2J\n" + "middle\n".repeat(1000) + "x".repeat(5000) + "last\n";
    assertThat(OutputExcerpt.of(output))
        .startsWith("first<U+001B>[2J\n")
        .contains("(+986)")
        .endsWith("last")
        .hasSizeLessThan(400);
  }
}
