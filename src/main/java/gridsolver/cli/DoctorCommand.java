package gridsolver.cli;

import gridsolver.judge.language.Language;
import gridsolver.judge.language.ProblemLimits;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.report.Messages;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "doctor",
    description = "Try each language on a tiny program, and list its toolchain or what to install.")
final class DoctorCommand implements Callable<Integer> {
  private static final ProblemLimits LIMITS =
      new ProblemLimits(512, Duration.ofMinutes(1), false, false);

  @ParentCommand Main main;
  @Mixin LanguageOption language;

  @Override
  public Integer call() {
    PrintStream out = main.console.out();
    Messages messages = main.messages();
    try (ProgramBuilder builder = new ProgramBuilder(LIMITS)) {
      for (Language each : Language.all()) {
        out.print(
            "%-11s %s\n".formatted(each.name(), messages.format(builder.describeToolchain(each))));
        out.flush();
      }
      builder.caveats().forEach(caveat -> out.print("\n" + messages.format(caveat) + "\n"));
    }
    return ExitCode.DONE;
  }
}
