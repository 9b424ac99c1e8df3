package gridsolver.judge.language;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A compiler or interpreter on the PATH. It may be broken, or a stub that only offers a download,
 * so it is tested on a tiny program before a failure is blamed on a source. It is tested only then,
 * so that a correct program does not wait.
 *
 * @param limits those of the programs that it builds
 * @param works set once a program that it built has answered
 */
record Toolchain(
    ProcessRunner runner, Language language, Path tool, RunLimits limits, AtomicBoolean works) {
  /** A build that succeeded, or that failed although the tool works. */
  Compilation compile(List<Source> files) {
    Compilation build = new Compilation(this, files);
    if (!build.result.endedWell()) {
      verify();
    }
    return build;
  }

  /** Throws unless the tool works. */
  void verify() {
    if (works.get()) {
      return;
    }
    Source test =
        Source.ofText(
            "test" + language.words("extensions").get(0), language.setting("test-program"));
    Compilation build = new Compilation(this, List.of(test));
    RunResult run =
        build.result.endedWell() ? build.run("", Compilation.BUILD_LIMITS) : build.result;
    if (run.ending() != Ending.EXITED) {
      throw JudgeException.ofMachine("setup.toolchain-stuck", printable(tool));
    }
    if (!run.endedWell() || !run.output().strip().equals("42")) {
      String printed = (run.errors() + " " + run.output()).strip().replaceAll("\\s+", " ");
      throw broken(
          printed.isEmpty() ? Message.of("setup.silent", run.exitCode()) : printable(printed));
    }
    works.set(true);
  }

  /** Verifies the tool, and gives its version and path. */
  Message describe() {
    verify();
    ProcessBuilder command = ProgramEnvironment.forSource(List.of(tool.toString(), "--version"));
    String version = runner.run(command, "", Compilation.BUILD_LIMITS).output();
    return Message.of(
        "setup.toolchain", printable(tool), printable(version.lines().findFirst().orElse("")));
  }

  JudgeException broken(Object cause) {
    return JudgeException.of(
        "setup.broken-toolchain",
        language.name(),
        printable(tool),
        cause,
        language.setting("install"));
  }

  private static String printable(Object text) {
    return Excerpt.printable(text.toString(), 300);
  }
}
