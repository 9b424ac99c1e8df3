package gridsolver.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunRequest;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Finds a tool that works. One is proven on a tiny program before a failure is put down to a
 * source, and only then, so that a right program does not wait.
 */
final class Toolchains {
  private static final int MOST_CHARS = 300;

  private final ProcessRunner runner;
  private final Set<List<Object>> proven = ConcurrentHashMap.newKeySet();

  Toolchains(ProcessRunner runner) {
    this.runner = runner;
  }

  /** A build that succeeded, or failed with a tool that works. */
  Compilation build(Language language, List<Source> program, RunLimits limits) {
    return withAnyTool(
        language,
        tool -> {
          Compilation build = new Compilation(runner, language, program, tool, limits);
          if (!build.result().endedWell()) {
            prove(language, tool, limits);
          }
          return build;
        });
  }

  /** The tool that would be used and its version, or why there is none. */
  Message examine(Language language, RunLimits limits) {
    try {
      return withAnyTool(
          language,
          tool -> {
            prove(language, tool, limits);
            List<String> words = List.of(tool.toString(), "--version");
            RunResult version =
                runner.run(
                    new RunRequest(
                        words, ProgramEnvironment.OF_A_SOURCE, ProgramEnvironment.SETTINGS, null),
                    "",
                    Compilation.BUILDING);
            return Message.of(
                "setup.none",
                printable(tool),
                printable(String.join(" ", version.output().lines().limit(1).toList())));
          });
    } catch (JudgeException rejection) {
      if (rejection.isMachineError()) {
        throw rejection;
      }
      return rejection.reason();
    }
  }

  private <T> T withAnyTool(Language language, Function<Path, T> work) {
    Toolchain toolchain = language.toolchain();
    JudgeException first = null;
    for (Path tool : toolchain.candidates(runner.platform())) {
      try {
        return work.apply(tool);
      } catch (JudgeException rejection) {
        // Elsewhere a shell starts the tool, and says what is wrong with it.
        boolean isNoProgram =
            Platform.isWindows() && rejection.reason().key().equals("machine.cannot-start");
        if (rejection.isMachineError() && !isNoProgram) {
          throw rejection;
        }
        if (first == null) {
          first = isNoProgram ? broken(language, tool, rejection.reason()) : rejection;
        }
      }
    }
    List<String> names =
        toolchain.names().stream().map(name -> new File(name).getName()).distinct().toList();
    throw first != null
        ? first
        : JudgeException.of(
            "setup.no-toolchain", language.name(), names, toolchain.install(runner.platform()));
  }

  /** Notes that the tool has made a program that answered. */
  void trust(Language language, Path tool) {
    proven.add(List.of(language.name(), tool));
  }

  /** Refuses unless the tool works. */
  void prove(Language language, Path tool, RunLimits limits) {
    if (proven.contains(List.of(language.name(), tool))) {
      return;
    }
    Path name = Path.of("trial" + language.endings().get(0));
    Source trial = new Source(name, language.toolchain().trial().getBytes(UTF_8));
    Compilation build = new Compilation(runner, language, List.of(trial), tool, limits);
    RunResult run =
        build.result().endedWell() ? build.run("", Compilation.BUILDING) : build.result();
    if (run.ending() != Ending.EXITED) {
      throw JudgeException.ofMachine("setup.toolchain-stuck", printable(tool));
    }
    if (!run.endedWell() || !run.output().strip().equals("42")) {
      String said = (run.errors() + " " + run.output()).strip().replaceAll("\\s+", " ");
      throw broken(
          language,
          tool,
          said.isEmpty() ? Message.of("setup.silent", run.exitCode()) : printable(said));
    }
    trust(language, tool);
  }

  private JudgeException broken(Language language, Path tool, Object said) {
    return JudgeException.of(
        "setup.broken-toolchain",
        language.name(),
        printable(tool),
        said,
        language.toolchain().install(runner.platform()));
  }

  private static String printable(Object text) {
    return Excerpt.printable(text.toString(), MOST_CHARS);
  }
}
