package gridsolver.judge.language;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a program gets of the user's environment. */
final class ProgramEnvironment {
  /**
   * A source file gets only what finds its toolchain. Any other variable may change its answer, as
   * FORCE_COLOR, NODE_OPTIONS and PYTHONOPTIMIZE do, or be a teacher's secret.
   */
  static final Predicate<String> KEPT_FOR_SOURCE =
      Pattern.compile(
              """
              (?i)PATH(EXT)?|HOME.*|USER.*|LOGNAME|TE?MP|.*_(HOME|ROOT|DIR|VERSION)\
              |((DY)?LD_)?LIBRARY_PATH|(GCC_EXEC_PREFIX|COMPILER_PATH|SDKROOT|INCLUDE|LIB)\
              |_*(ASDF|CONDA|FNM|MISE|MSYS|NIX|NVM|PYENV|RUSTUP|VOLTA|WINE)((?!TOKEN).)*\
              |SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|(LOCAL)?APPDATA|(COMMON)?PROGRAM.*|PROCESSOR_.*\
              |V[CS]INSTALLDIR\
              """)
          .asMatchPredicate();

  /** A command runs in the user's own environment, less the variables that force colour. */
  static final Predicate<String> KEPT_FOR_COMMAND =
      Pattern.compile("(?i).*FORCE.*COLOR.*|.*COLOR.*FORCE.*|PY(THON)?_COLORS")
          .asMatchPredicate()
          .negate();

  /** Messages in English and UTF-8, and scratch files where they are counted and cleared. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "LANG", "C.UTF-8",
          "PYTHONUTF8", "1",
          "TMPDIR", ".",
          "ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0",
          "UBSAN_OPTIONS", "print_stacktrace=1");

  private ProgramEnvironment() {}

  /** For a toolchain, and for the program that it builds. */
  static ProcessBuilder forSource(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(KEPT_FOR_SOURCE.negate());
    builder.environment().putAll(SETTINGS);
    return builder;
  }
}
