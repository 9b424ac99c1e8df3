package gridsolver.judge.process;

import java.time.Duration;

/**
 * What a program did with one input. The exit code has meaning only if it exited by itself.
 *
 * @param errorsCut whether part of its standard error was lost
 */
public record RunResult(
    Ending ending,
    int exitCode,
    String output,
    String errors,
    Duration time,
    ResourceUsage usage,
    boolean errorsCut) {
  /** Why the run was over. */
  public enum Ending {
    EXITED,
    OUT_OF_WALL_TIME,
    OUT_OF_CPU_TIME,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT,
    TOO_MUCH_IN_FILES
  }

  public RunResult(
      Ending ending,
      int exitCode,
      String output,
      String errors,
      Duration time,
      ResourceUsage usage) {
    this(ending, exitCode, output, errors, time, usage, false);
  }

  public RunResult withStreams(String newOutput, String newErrors) {
    return new RunResult(ending, exitCode, newOutput, newErrors, time, usage, errorsCut);
  }

  public boolean succeeded() {
    return ending == Ending.EXITED && exitCode == 0;
  }
}
