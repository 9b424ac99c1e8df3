package gridsolver.judge.language;

import java.util.List;
import java.util.regex.Pattern;

/** Rust: the files of {@code mod} lines. */
final class RustSyntax implements SourceSyntax {
  private static final Pattern MAIN = Pattern.compile("\\bfn\\s+(main)\\s*\\(");
  private static final Pattern MODULE = Pattern.compile("\\bmod\\s+(\\w+)\\s*;");

  @Override
  public boolean hasEntry(Source file) {
    return contains(MAIN, file);
  }

  @Override
  public List<Source> uses(Source file, List<Source> program, SourceTree tree) {
    String stem = file.stem();
    String below = file.equals(program.get(0)) || stem.equals("mod") ? "" : stem + "/";
    return find(MODULE, file)
        .flatMap(name -> tree.named(file.folder(), below + name + ".rs", below + name + "/mod.rs"))
        .toList();
  }
}
