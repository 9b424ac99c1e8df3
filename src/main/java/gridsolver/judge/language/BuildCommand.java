package gridsolver.judge.language;

import java.util.List;

/**
 * How a language is built and run. {@link Compilation} fills in the blanks of the commands.
 *
 * @param standards the values of {standard} to try, in order
 * @param smallStackRun the run where the system cannot give a program's first thread its stack
 * @param support resources of ours to put beside the sources
 * @param sanitizers flags for a second build, whose program reports its own bad accesses
 * @param stack the flags for {stack}, where the runtime sizes its stack itself
 * @param stackVariable the variable that takes those flags for a user's command, or else empty
 */
record BuildCommand(
    String build,
    List<String> standards,
    String run,
    String smallStackRun,
    List<String> support,
    String sanitizers,
    String stack,
    String stackVariable) {
  BuildCommand(String build, String run, String... support) {
    this(build, List.of(""), run, run, List.of(support), "", "", "");
  }

  BuildCommand inStandards(String... tried) {
    return new BuildCommand(
        build, List.of(tried), run, smallStackRun, support, sanitizers, stack, stackVariable);
  }

  BuildCommand onASmallStack(String command) {
    return new BuildCommand(
        build, standards, run, command, support, sanitizers, stack, stackVariable);
  }

  BuildCommand sanitizedBy(String flags) {
    return new BuildCommand(
        build, standards, run, smallStackRun, support, flags, stack, stackVariable);
  }

  BuildCommand stackSizedBy(String flags, String variable) {
    return new BuildCommand(
        build, standards, run, smallStackRun, support, sanitizers, flags, variable);
  }
}
