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
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.regex.Pattern;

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
  /**
   * A source file gets only what finds its toolchain. Any other variable may change its answer, as
   * FORCE_COLOR, NODE_OPTIONS and PYTHONOPTIMIZE do, or be a teacher's secret.
   */
  static final Predicate<String> INHERITED_VARIABLES =
      Pattern.compile(
              """
              (?i)PATH(EXT)?|HOME.*|USER.*|LOGNAME|TE?MP|.*_(HOME|ROOT|DIR|VERSION)\
              |((DY)?LD_)?LIBRARY_PATH|(GCC_EXEC_PREFIX|COMPILER_PATH|SDKROOT|INCLUDE|LIB)\
              |_*(ASDF|CONDA|FNM|MISE|MSYS|NIX|NVM|PYENV|RUSTUP|VOLTA|WINE)((?!TOKEN).)*\
              |SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|(LOCAL)?APPDATA|(COMMON)?PROGRAM.*|PROCESSOR_.*\
              |V[CS]INSTALLDIR\
              """)
          .asMatchPredicate();

  /** Messages in English and UTF-8, and scratch files where they are counted and cleared. */
  private static final Map<String, String> ADDED_VARIABLES =
      Map.of(
          "LANG", "C.UTF-8",
          "PYTHONUTF8", "1",
          "TMPDIR", ".",
          "ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0",
          "UBSAN_OPTIONS", "print_stacktrace=1");

  /** A command of the tool, or of a program that it built, with their environment. */
  static ProcessBuilder command(List<String> words) {
    ProcessBuilder builder = new ProcessBuilder(words);
    builder.environment().keySet().removeIf(INHERITED_VARIABLES.negate());
    builder.environment().putAll(ADDED_VARIABLES);
    return builder;
  }

  /** A build that succeeded, or that failed although the tool works. */
  Compilation compile(List<Source> files) {
    Compilation build = new Compilation(this, files);
    if (!build.result.succeeded()) {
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
        build.result.succeeded() ? build.program.run("", Compilation.BUILD_LIMITS) : build.result;
    if (run.ending() != Ending.EXITED) {
      throw JudgeException.ofMachine("setup.toolchain-stuck", printable(tool));
    }
    if (!run.succeeded() || !run.output().strip().equals("42")) {
      String printed = (run.errors() + " " + run.output()).strip().replaceAll("\\s+", " ");
      throw broken(
          printed.isEmpty() ? Message.of("setup.silent", run.exitCode()) : printable(printed));
    }
    works.set(true);
  }

  /** Verifies the tool, and gives its version and path. */
  Message describe() {
    verify();
    ProcessBuilder command = command(List.of(tool.toString(), "--version"));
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
