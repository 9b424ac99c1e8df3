package gridsolver.judge.language;

import gridsolver.judge.process.Platform;
import java.nio.file.Path;
import java.util.List;

/**
 * The compiler or interpreter that a language needs.
 *
 * @param names its usual names, the likeliest first
 * @param trial a tiny program that prints 42
 * @param install how to get it on Linux, on macOS and on Windows
 */
record Toolchain(List<String> names, String trial, List<String> install) {
  /** Every file of those names, since the first may be a stub that only offers a download. */
  List<Path> candidates(Platform host) {
    return names.stream().flatMap(name -> host.locate(name).stream()).distinct().toList();
  }

  String install(Platform host) {
    return host.choose(install.get(0), install.get(1), install.get(2));
  }
}
