package gridsolver.cli;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import java.util.List;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Translates picocli's errors, which are in English only. */
final class UsageErrors {
  private UsageErrors() {}

  static JudgeException of(ParameterException misuse) {
    String command = misuse.getCommandLine().getCommandName();
    if (misuse instanceof UnmatchedArgumentException unmatched) {
      List<String> words = unmatched.getUnmatched().stream().map(Excerpt::of).toList();
      return JudgeException.of("usage.unknown-words", command, words);
    }
    if (misuse instanceof MissingParameterException missing) {
      List<String> labels = missing.getMissing().stream().map(UsageErrors::label).toList();
      return JudgeException.of("usage.missing-value", command, labels);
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
}
