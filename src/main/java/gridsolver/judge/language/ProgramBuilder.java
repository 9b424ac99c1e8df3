package gridsolver.judge.language;

import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** Makes programs ready to run, from any number of threads. Closing it ends them all. */
public final class ProgramBuilder implements AutoCloseable {
  private final ProcessRunner runner;
  private final ProblemLimits problem;
  private final Map<Language, List<Toolchain>> toolchains = new ConcurrentHashMap<>();

  public ProgramBuilder(ProblemLimits problem) {
    this(
        problem,
        new ProcessRunner(
            Platform.current(), System::nanoTime, Path.of(System.getProperty("java.io.tmpdir"))));
  }

  ProgramBuilder(ProblemLimits problem, ProcessRunner runner) {
    this.problem = problem;
    this.runner = runner;
  }

  /**
   * Builds a program, with the limits of its language.
   *
   * @throws JudgeException if a file is unreadable, no toolchain works, or the machine fails
   */
  public CompiledProgram build(Sources sources) throws CompileError {
    if (sources.error().isPresent()) {
      throw sources.error().get();
    }
    boolean isPypy = problem.pypy() && sources.language().equals(Language.PYTHON);
    Language language = isPypy ? Language.PYPY : sources.language();
    Compilation build = withAnyToolchain(language, toolchain -> toolchain.compile(sources.files()));
    SourceProgram program = new SourceProgram(build, language, sources.files());
    program.throwIfNotBuilt();
    return new CompiledProgram(program, language.limits(problem), caveats());
  }

  /** A command's language is unknown, so it has only the wall time. */
  public CompiledProgram fromCommand(List<String> command) {
    RunLimits limits = RunLimits.wallTimeOnly(problem.wall());
    List<Message> caveats = new ArrayList<>(caveats());
    if (runner.platform().maxStackMb() < limits.stackMb()) {
      caveats.add(Message.of("note.small-stack", runner.platform().maxStackMb()));
    }
    return new CompiledProgram(new CommandProgram(runner, command), limits, caveats);
  }

  /** The tool that a language would use and its version, or what to install. */
  public Message describeToolchain(Language language) {
    try {
      return withAnyToolchain(language, Toolchain::describe);
    } catch (JudgeException failure) {
      if (failure.isMachineError()) {
        throw failure;
      }
      return failure.reason();
    }
  }

  /** Tries each toolchain in turn. If none works, throws what was wrong with the first. */
  private <T> T withAnyToolchain(Language language, Function<Toolchain, T> work) {
    List<JudgeException> failures = new ArrayList<>();
    for (Toolchain toolchain : toolchains.computeIfAbsent(language, this::findToolchains)) {
      try {
        return work.apply(toolchain);
      } catch (JudgeException failure) {
        // On other systems a shell starts the tool, and prints what is wrong with it.
        boolean cannotStart =
            Platform.isWindows() && failure.reason().key().equals("machine.cannot-start");
        if (failure.isMachineError() && !cannotStart) {
          throw failure;
        }
        failures.add(cannotStart ? toolchain.broken(failure.reason()) : failure);
      }
    }
    List<String> names =
        language.toolNames().stream().map(name -> new File(name).getName()).distinct().toList();
    throw failures.isEmpty()
        ? JudgeException.of(
            "setup.no-toolchain", language.name(), names, language.setting("install"))
        : failures.get(0);
  }

  private List<Toolchain> findToolchains(Language language) {
    RunLimits limits = language.limits(problem);
    return language.toolNames().stream()
        .flatMap(name -> Platform.locate(name).stream())
        .distinct()
        .map(tool -> new Toolchain(runner, language, tool, limits, new AtomicBoolean()))
        .toList();
  }

  /** What this system cannot measure or enforce for any program. */
  public List<Message> caveats() {
    return runner.platform().caveats();
  }

  @Override
  public void close() {
    runner.close();
  }
}
