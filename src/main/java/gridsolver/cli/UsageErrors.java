package gridsolver.cli;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What is wrong with a command line. */
final class UsageErrors {
  private UsageErrors() {}

  /** picocli's own words are English only. */
  static JudgeException of(ParameterException misuse) {
    String command = misuse.getCommandLine().getCommandName();
    if (misuse instanceof UnmatchedArgumentException unmatched) {
      return JudgeException.of(
          "usage.unknown-words",
          command,
          unmatched.getUnmatched().stream().map(Excerpt::of).toList());
    }
    if (misuse instanceof MissingParameterException missing) {
      return JudgeException.of(
          "usage.missing-value",
          command,
          missing.getMissing().stream().map(UsageErrors::label).toList());
    }
    ArgSpec argument =
        misuse instanceof OverwrittenOptionException twice
            ? twice.getOverwritten()
            : misuse.getArgSpec();
    return argument == null
        ? JudgeException.of(
            "usage.bad-value", Excerpt.printable(String.valueOf(misuse.getMessage()), 200))
        : JudgeException.of("usage.unusable-value", command, label(argument));
  }

  private static String label(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }

  /**
   * Why a file could not be used. But for the two commonest reasons, the words are the system's.
   */
  static Object reason(Exception error) {
    return error instanceof NoSuchFileException
        ? Message.of("usage.no-such-file")
        : error instanceof AccessDeniedException
            ? Message.of("usage.denied")
            : Console.reason(error);
  }
}
