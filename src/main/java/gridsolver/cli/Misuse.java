package gridsolver.cli;

import gridsolver.api.problem.Excerpt;
import gridsolver.message.Message;
import gridsolver.message.Refusal;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What is wrong with a command line. */
final class Misuse {
  private Misuse() {}

  /** picocli's own words are English only. */
  static Refusal of(ParameterException misuse) {
    String command = misuse.getCommandLine().getCommandName();
    if (misuse instanceof UnmatchedArgumentException unmatched) {
      return Refusal.of(
          "usage.unknown-words",
          command,
          unmatched.getUnmatched().stream().map(Excerpt::of).toList());
    }
    if (misuse instanceof MissingParameterException missing) {
      return Refusal.of(
          "usage.missing-value",
          command,
          missing.getMissing().stream().map(Misuse::label).toList());
    }
    ArgSpec argument =
        misuse instanceof OverwrittenOptionException twice
            ? twice.getOverwritten()
            : misuse.getArgSpec();
    return argument == null
        ? Refusal.of("usage.bad-value", Excerpt.printable(String.valueOf(misuse.getMessage()), 200))
        : Refusal.of("usage.unusable-value", command, label(argument));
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
