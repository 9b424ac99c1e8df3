package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes programs ready to run, from any number of threads. Closing it ends them all. */
public final class ProgramBuilder implements AutoCloseable {
  private final ProcessRunner runner;
  private final Toolchains toolchains;
  private final ProblemLimits terms;

  public ProgramBuilder(ProblemLimits terms) {
    this(
        terms,
        new ProcessRunner(
            Platform.find(), System::nanoTime, Path.of(System.getProperty("java.io.tmpdir"))));
  }

  ProgramBuilder(ProblemLimits terms, ProcessRunner runner) {
    this.terms = terms;
    this.runner = runner;
    toolchains = new Toolchains(runner);
  }

  /**
   * Builds a program, with the limits of its language.
   *
   * @throws gridsolver.judge.message.JudgeException if a file is unreadable, no toolchain works, or
   *     the machine fails
   */
  public CompiledProgram build(Sources sources) throws CompileError {
    boolean isPypy = terms.pypy() && sources.language().equals(Languages.PYTHON);
    Language language = isPypy ? Languages.PYPY : sources.language();
    RunLimits allowance = allowance(language);
    Program program =
        new SourceProgram(toolchains, new Sources(language, sources.files()), allowance);
    return new CompiledProgram(program, allowance, caveats());
  }

  /** A command's language is unknown, so it has only the wall time. */
  public CompiledProgram adopt(List<String> command) {
    RunLimits allowance = RunLimits.loose(terms.wall());
    List<Message> caveats = new ArrayList<>(caveats());
    if (runner.platform().mostStackMb() < allowance.stackMb()) {
      caveats.add(Message.of("note.small-stack", runner.platform().mostStackMb()));
    }
    return new CompiledProgram(new CommandProgram(runner, command), allowance, caveats);
  }

  /** The tool that a language would use and its version, or what to install. */
  public Message examine(Language language) {
    return toolchains.examine(language, allowance(language));
  }

  /** Owns the temporary folder, which goes even if we are killed. */
  public ProcessRunner runner() {
    return runner;
  }

  /** What this system cannot measure or enforce for any program. */
  public List<Message> caveats() {
    return runner.platform().caveats();
  }

  private RunLimits allowance(Language language) {
    RunLimits strict = language.allowance(terms.memoryMb(), terms.wall());
    return terms.limitsCpu() ? strict : strict.withoutCpuLimit();
  }

  @Override
  public void close() {
    runner.close();
  }
}
