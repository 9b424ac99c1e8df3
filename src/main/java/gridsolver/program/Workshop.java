package gridsolver.program;

import gridsolver.message.Message;
import gridsolver.process.Allowance;
import gridsolver.process.Host;
import gridsolver.process.Runner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes programs ready to run, from any number of threads. Closing it ends them all. */
public final class Workshop implements AutoCloseable {
  private final Runner runner;
  private final Toolchains toolchains;
  private final Terms terms;

  public Workshop(Terms terms) {
    this(
        terms,
        new Runner(Host.find(), System::nanoTime, Path.of(System.getProperty("java.io.tmpdir"))));
  }

  Workshop(Terms terms, Runner runner) {
    this.terms = terms;
    this.runner = runner;
    toolchains = new Toolchains(runner);
  }

  /**
   * Builds a program, with the limits of its language.
   *
   * @throws gridsolver.message.Refusal if a file is unreadable, no toolchain works, or the machine
   *     fails
   */
  public Built build(Sources sources) throws BuildFailure {
    boolean isPypy = terms.pypy() && sources.language().equals(Languages.PYTHON);
    Language language = isPypy ? Languages.PYPY : sources.language();
    Allowance allowance = allowance(language);
    Program program =
        new SourceProgram(toolchains, new Sources(language, sources.files()), allowance);
    return new Built(program, allowance, caveats());
  }

  /** A command's language is unknown, so it has only the wall time. */
  public Built adopt(List<String> command) {
    Allowance allowance = Allowance.loose(terms.wall());
    List<Message> caveats = new ArrayList<>(caveats());
    if (runner.host().mostStackMb() < allowance.stackMb()) {
      caveats.add(Message.of("note.small-stack", runner.host().mostStackMb()));
    }
    return new Built(new CommandProgram(runner, command), allowance, caveats);
  }

  /** The tool that a language would use and its version, or what to install. */
  public Message examine(Language language) {
    return toolchains.examine(language, allowance(language));
  }

  /** Owns the temporary folder, which goes even if we are killed. */
  public Runner runner() {
    return runner;
  }

  /** What this system cannot measure or enforce for any program. */
  public List<Message> caveats() {
    return runner.host().caveats();
  }

  private Allowance allowance(Language language) {
    Allowance strict = language.allowance(terms.memoryMb(), terms.wall());
    return terms.limitsCpu() ? strict : strict.withoutCpuLimit();
  }

  @Override
  public void close() {
    runner.close();
  }
}
