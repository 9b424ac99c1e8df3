package gridsolver.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourcesTest {
  @TempDir Path folder;

  /** Writes files given as {@code NAME: TEXT}, with ~ for a line's end, and returns the first. */
  static Path write(Path folder, String... files) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String file : files) {
      String[] parts = file.strip().split(": ", 2);
      Path path = FileNames.resolvePath(folder, parts[0]);
      Files.createDirectories(path.getParent());
      paths.add(Files.writeString(path, parts[1].replace('~', '\n')));
    }
    return paths.get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a.c: #include <limits.h>~#include \"x.h\"~// #include \"y.h\" & limits.h: . & x.h: #include \"x.h\" & y.h: . | x.h",
        "s/a.cpp: #include \"../x.h\" & x.h: . & x.cpp: #include \"x.h\" & s/b.cpp: #include \"../x.h\"~int main() {} & s/c.cpp: . | x.h x.cpp",
        "a.c: int f(int);~int g();~int g() {} & f.c: int f(int n)~{} & g.c: int g() {} & h.c: int f(int n) {}~int main() {} | f.c",
        "a.c: #include \"X.h\" & x.h: . & x.c: #include \"x.h\" & x (1).c: #include \"x.h\" | X.h x.c x.h",
        "A.java: class A { void f() { if (record < B.most()) {} } } & B.java: class B {} | B.java",
        "a.c: #include \"보드 1.h\"~#include \"/etc/passwd\"~#include \"a?*.h\" & 보드 1.h: . | 보드 1.h",
        "a.py: import sys, x as y~from p.q import (r,~ s) & x.py: . & y.py: . & p/__init__.py: . & p/q/s.py: from .. import t & p/t.py: . | x.py p/__init__.py p/q/s.py p/t.py",
        "a.py: import queue, copy & queue.py: n = int(input()) & copy.py: def board(): pass | copy.py",
        "a.js: require('./x'), require('fs') & x.js: require('./l') & l/index.js: . & fs.js: . | x.js l/index.js",
        "a.rs: mod x; mod y { } & x.rs: pub mod z; & x/z.rs: . & y.rs: . | x.rs x/z.rs",
        "A.java: class A { B b; C c; D d; class E {} } & B.java: class B { void main() {} } & U.java: class C {} & V.java: class D { void main() {} } & E.java: class E {} | B.java U.java",
        "p/A.java: package p; import q.*; class A { B b; } & q/B.java: package q; class B {} & q/C.java: package q; class C {} | q/B.java"
      })
  void findsTheFilesThatAProgramUses(String files, String used) throws IOException {
    Sources sources = Sources.of(write(folder, files.split(" & ", -1)));
    assertThat(
            sources.files().stream()
                .skip(1)
                .map(file -> SourcePaths.relative(FileNames.absolute(folder), file.path()))
                .collect(Collectors.joining(" ")))
        .isEqualTo(used);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.c: int main() {} | true",
        "a.c: /* int main() {} */ | false",
        "a.c: int main int(void) {} | true",
        "a.rs: fn f() {} | false",
        "a.java: class A { String s = \"void main() {\"; } | false",
        "a.py: pass | true"
      })
  void knowsWhetherAFileCanBeRun(String file, boolean hasEntry) throws IOException {
    assertThat(Sources.of(write(folder, file)).hasEntry()).isEqualTo(hasEntry);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "package a.b; public final class X { void main() {} } | X | a.b.X",
        "class P { public class Q {} } class R { void main(String[] a) {} } | | R",
        "/* public class A { */ class B { char c = '{'; String s = \"\\\"{\"; } public class C { void main() {} } | C | C",
        "public class Helper {} class Main { void main() {} } class Old { void main() {} } | Helper | Main",
        "record P() {} void main() {} | Main | Main",
        "\uFEFFpublic class 풀이 { void main() {} } | 풀이 | 풀이",
        "public class A { static class B { static void main(String[] a) {} } } | A | A$B",
        "public class A { static class B { static void main(String[] a) {} } static void main(String[] a) {} } | A | A",
        "class A { void main() {} } class B { static void main(String... a) { f(A.class); } } | | B",
        "class Set { static void main(String[] a) {} } class B { static void main(String[] a) { new Set(); } } | | B"
      })
  void findsJavasFileNameAndMainClass(String text, @Nullable String stem, String mainClass) {
    Source source = Source.ofText("a.java", text);
    SourceSyntax java = new JavaSyntax();
    assertThat(java.stem(source).map(java::restore).orElse(null)).isEqualTo(stem);
    assertThat(java.restore(java.entry(source))).isEqualTo(mainClass);
  }
}
