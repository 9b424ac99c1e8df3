package gridsolver.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gridsolver.judge.process.Platforms;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.report.Messages;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds small programs with the real toolchains, so .ci/languages runs it. */
class ProgramBuilderCheck {
  private static final ProblemLimits LIMITS =
      new ProblemLimits(256, Duration.ofMinutes(1), false, false);
  private static final String JAVA_MAIN = "public static void main(String[] a)";

  @TempDir Path folder;

  private ProgramBuilder withSmallStack() {
    return new ProgramBuilder(
        LIMITS, new ProcessRunner(Platforms.withSmallStack(), System::nanoTime, folder));
  }

  private CompiledProgram build(ProgramBuilder builder, String files) throws Exception {
    return builder.build(
        Sources.of(SourcesTest.write(folder.resolve("my work"), files.split(" & ", -1))));
  }

  private void assertPrints7(ProgramBuilder builder, String files) throws Exception {
    try (builder) {
      CompiledProgram built = build(builder, files);
      RunResult run = built.program().run("7\n", built.limits());
      assertThat(run.output().strip()).as(run.errors()).isEqualTo("7");
      assertThat(run.succeeded()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.c: #include <limits.h>~#include \"lib/x.h\"~main() { printf(\"%d\", f()); } & lib/x.h: int f(); & lib/x.c: #include \"x.h\"~int f() { return 7; } & limits.h: #error",
        "s/a.cpp: #include <cstdio>~#include \"../x.h\"~int main() { printf(\"%d\", x); } & x.h: int x = 7; & s/draft.cpp: #include \"../x.h\"~int f(",
        "a.cpp: #include <bits/stdc++.h>~using namespace std; int concept = 14; int main() { cout << __gcd(concept, 21); }",
        "a.cpp: #include <algorithm>~#include <cstdio>~int a[1]; int main() { std::ranges::fill(a, 7); printf(\"%d\", *a); }",
        "a.c: #include <stdio.h>~#define scanf_s scanf~int main() { int n; scanf_s(\"%d\", &n); printf(\"%d\", n); }",
        "a.java: package 과제; public class 피리 { "
            + JAVA_MAIN
            + " { System.out.println(칸.값); } } & b.java: package 과제; class 칸 { static int 값 = 7; }",
        "a.java: import java.util.*; class A { "
            + JAVA_MAIN
            + " { Queue<String> q = new ArrayDeque<>(); System.out.println(7); } } & Queue.java: class Queue { "
            + JAVA_MAIN
            + " {} }",
        "copy.py: import copy, 도구.x~print(copy.copy(도구.x.N)) & 도구/x.py: N = 7",
        "a.js: console.log(require('./x')(require('fs').readFileSync('./dev/stdin'))) & x.js: module.exports = Number",
        "a.js: import fs from 'fs'~import { f } from './x.js'~console.log(f(fs.readFileSync('/dev/stdin'))) & x.js: export const f = Number",
        "a.c: #include <stdio.h>~int f(void);~int main() { printf(\"%d\", f()); } & x.c: int f(void) { return 7; }",
        "a.rs: fn main() { let mut it = Box::<[i32]>::from([7]).into_iter(); let n: i32 = it.next().unwrap(); print!(\"{n}\"); }",
        "a.rs: mod x; fn main() { print!(\"{}\", x::N); } & x.rs: pub const N: i32 = 7;"
      })
  void buildsAProgramAsItComes(String files) throws Exception {
    assertPrints7(new ProgramBuilder(LIMITS), files);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.c: #include <stdio.h>~int f(int n) { volatile char b[128] = {7}; return n ? f(n - 1) - 7 + b[0] : 7; } int main() { printf(\"%d\", f(1000000)); }",
        "a.cpp: #include <iostream>~int f(int n) { volatile char b[128] = {7}; return n ? f(n - 1) - 7 + b[0] : 7; } int main() { std::cout << f(1000000); }",
        "a.rs: fn f(n: u32) -> u32 { if n == 0 { 7 } else { std::hint::black_box(f(n - 1)) } } fn main() { print!(\"{}\", f(2000000)); }",
        "a.java: class A { static int f(int n) { return n == 0 ? 7 : f(n - 1); } "
            + JAVA_MAIN
            + " { System.out.println(f(1000000)); } }",
        "a.py: import sys~sys.setrecursionlimit(10**6)~def f(n): return max(map(f, [n - 1])) if n else int(open('/dev/stdin').read())~print(f(100000))~sys.exit()",
        "a.py: import threading, time~threading.stack_size(1 << 28)~def f(): time.sleep(0.1); print(input())~if __name__ == '__main__': threading.Thread(target=f).start()",
        "a.js: const f = (n) => n ? f(n - 1) : +require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt'); if (require.main === module) console.log(f(1e6))",
        "a.js: import { readFileSync } from 'node:fs'~const f = (n) => n ? f(n - 1) : +readFileSync('/dev/stdin'); console.log(f(1e6))",
        "a.js: require('readline').createInterface({input: process.stdin, output: process.stdout}).on('line', (n) => console.log(' ') || console.log(n)).on('close', () => process.exit())"
      })
  void givesTheWholeStackWhereTheSystemDoesNot(String files) throws Exception {
    assertPrints7(withSmallStack(), files);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.py: import x~x.f() & x.py: def f():~  [][1]",
        "a.js: require('./x') & x.js: 1~null.x"
      })
  void blamesAModulesLineOnASmallStack(String files) throws Exception {
    try (ProgramBuilder builder = withSmallStack()) {
      CompiledProgram built = build(builder, files);
      RunResult run = built.program().run("", built.limits());
      assertThat(run.exitCode()).isEqualTo(1);
      assertThat(built.program().errorHints(run, List.of()))
          .map(Messages.ENGLISH::format)
          .singleElement()
          .asString()
          .containsPattern("Error.*, at x\\...:2: ");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.c: #include <stdio.h>~int main() { int n; scanf_s(\"%d\", &n); } | scanf_s belongs to Visual Studio, and the judge's compiler lacks it. Write scanf,",
        "a.cpp: #include <cstdio>~int main() { int n; scanf_s(\"%d\", &n); } | scanf_s belongs to Visual Studio",
        "a.cpp: #include \"stdafx.h\"~int main() {} | stdafx.h comes with Visual Studio",
        "a.c: #include <iostream>~int main() { scanf_s(); } | Rename the file to end in .cpp"
      })
  void givesThePlainCauseOfAFailedBuild(String files, String cause) throws Exception {
    try (ProgramBuilder builder = new ProgramBuilder(LIMITS)) {
      assertThatThrownBy(() -> build(builder, files))
          .isInstanceOfSatisfying(
              CompileError.class,
              failure ->
                  assertThat(failure.advice())
                      .map(Messages.ENGLISH::format)
                      .singleElement()
                      .asString()
                      .contains(cause));
    }
  }

  @Test
  void showsTheErrorsOfTheStandardThatAProgramIsWrittenIn() throws Exception {
    try (ProgramBuilder builder = new ProgramBuilder(LIMITS)) {
      assertThatThrownBy(
              () ->
                  build(
                      builder,
                      "a.cpp: #include <bit>~int main() { return std::popcount(0u)~+ typo; }"))
          .hasMessageContaining("a.cpp:3")
          .hasMessageNotContaining("popcount' is not")
          .hasMessageNotContaining("a.cpp:2:");
    }
  }

  @Test
  void runsPythonUnderPypyWithItsAllowance() throws Exception {
    try (ProgramBuilder builder =
        new ProgramBuilder(new ProblemLimits(256, Duration.ofMinutes(1), true, true))) {
      assumeTrue(builder.describeToolchain(Language.PYPY).key().equals("setup.toolchain"));
      CompiledProgram built = build(builder, "a.py: import sys~print(sys.implementation.name)");
      assertThat(built.limits().memoryMb()).isEqualTo(640);
      assertThat(built.program().run("", built.limits()).output()).isEqualTo("pypy\n");
    }
  }
}
