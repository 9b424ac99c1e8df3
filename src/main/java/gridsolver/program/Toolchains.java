package gridsolver.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.problem.Excerpt;
import gridsolver.message.Message;
import gridsolver.message.Refusal;
import gridsolver.process.Allowance;
import gridsolver.process.Host;
import gridsolver.process.Launch;
import gridsolver.process.Run;
import gridsolver.process.Run.Ending;
import gridsolver.process.Runner;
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

  private final Runner runner;
  private final Set<List<Object>> proven = ConcurrentHashMap.newKeySet();

  Toolchains(Runner runner) {
    this.runner = runner;
  }

  /** A build that succeeded, or failed with a tool that works. */
  Build build(Language language, List<Source> program, Allowance limits) {
    return withAnyTool(
        language,
        tool -> {
          Build build = new Build(runner, language, program, tool, limits);
          if (!build.result().endedWell()) {
            prove(language, tool, limits);
          }
          return build;
        });
  }

  /** The tool that would be used and its version, or why there is none. */
  Message examine(Language language, Allowance limits) {
    try {
      return withAnyTool(
          language,
          tool -> {
            prove(language, tool, limits);
            List<String> words = List.of(tool.toString(), "--version");
            Run version =
                runner.run(
                    new Launch(words, Environment.OF_A_SOURCE, Environment.SETTINGS, null),
                    "",
                    Build.BUILDING);
            return Message.of(
                "setup.none",
                printable(tool),
                printable(String.join(" ", version.output().lines().limit(1).toList())));
          });
    } catch (Refusal refusal) {
      if (refusal.isMachineFault()) {
        throw refusal;
      }
      return refusal.reason();
    }
  }

  private <T> T withAnyTool(Language language, Function<Path, T> work) {
    Toolchain toolchain = language.toolchain();
    Refusal first = null;
    for (Path tool : toolchain.candidates(runner.host())) {
      try {
        return work.apply(tool);
      } catch (Refusal refusal) {
        // Elsewhere a shell starts the tool, and says what is wrong with it.
        boolean isNoProgram =
            Host.isWindows() && refusal.reason().key().equals("machine.cannot-start");
        if (refusal.isMachineFault() && !isNoProgram) {
          throw refusal;
        }
        if (first == null) {
          first = isNoProgram ? broken(language, tool, refusal.reason()) : refusal;
        }
      }
    }
    List<String> names =
        toolchain.names().stream().map(name -> new File(name).getName()).distinct().toList();
    throw first != null
        ? first
        : Refusal.of(
            "setup.no-toolchain", language.name(), names, toolchain.install(runner.host()));
  }

  /** Notes that the tool has made a program that answered. */
  void trust(Language language, Path tool) {
    proven.add(List.of(language.name(), tool));
  }

  /** Refuses unless the tool works. */
  void prove(Language language, Path tool, Allowance limits) {
    if (proven.contains(List.of(language.name(), tool))) {
      return;
    }
    Path name = Path.of("trial" + language.endings().get(0));
    Source trial = new Source(name, language.toolchain().trial().getBytes(UTF_8));
    Build build = new Build(runner, language, List.of(trial), tool, limits);
    Run run = build.result().endedWell() ? build.run("", Build.BUILDING) : build.result();
    if (run.ending() != Ending.EXITED) {
      throw Refusal.ofMachine("setup.toolchain-stuck", printable(tool));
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

  private Refusal broken(Language language, Path tool, Object said) {
    return Refusal.of(
        "setup.broken-toolchain",
        language.name(),
        printable(tool),
        said,
        language.toolchain().install(runner.host()));
  }

  private static String printable(Object text) {
    return Excerpt.printable(text.toString(), MOST_CHARS);
  }
}
