package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.util.List;
import java.util.Optional;

/** Something that answers a case in the judge's format. Several runs may go on at once. */
@FunctionalInterface
public interface Program {
  /**
   * Runs it once.
   *
   * @throws gridsolver.judge.message.JudgeException if the machine fails, or a command never
   *     reaches its program
   */
  RunResult run(String input, RunLimits limits);

  /** The languages that it may be written in, whose runtimes' errors are recognized. */
  default List<Language> languages() {
    return List.of();
  }

  /** Whether its runtime said that the heap was full. */
  default boolean filledHeap(RunResult failure) {
    return languages().stream().anyMatch(each -> each.filledHeap(failure));
  }

  /** Whether its runtime said that the calls went too deep. */
  default boolean overflowedStack(RunResult failure) {
    return languages().stream().anyMatch(each -> each.overflowedStack(failure));
  }

  /** A cause that leaves nothing else to say, such as reading input.txt. */
  default Optional<Message> obviousCause(RunResult failure) {
    return Optional.empty();
  }

  /**
   * What its own tools say of a failure, the most reliable first.
   *
   * @param inputs cases that fail in this way, the most informative first
   */
  default List<Message> errorHints(RunResult failure, List<String> inputs) {
    return List.of();
  }

  /** How to lift the program's own limit on depth, if it has one that is below {@code calls}. */
  default Optional<Message> adviceOnDepth(int calls) {
    return Optional.empty();
  }

  /** A faster way to run the same program, if its language has one. */
  default Optional<Message> adviceIfSlow() {
    return Optional.empty();
  }

  /**
   * A line of its language that prints {@code depth} and the array {@code board} on standard error.
   *
   * @param limited whether the line should print only the first boards at each depth
   */
  default Optional<String> traceStatement(boolean limited) {
    return Optional.empty();
  }
}
