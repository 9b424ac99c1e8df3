package gridsolver.judge.language;

import gridsolver.judge.language.Language.Leeway;
import gridsolver.judge.language.LanguageHints.Cause;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.Platform;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The table of languages. */
final class Languages {
  private static final Leeway NO_LEEWAY = new Leeway(1, 0, 1, 0);
  private static final Leeway SCRIPT = new Leeway(3, 2, 2, 32);
  private static final String ERROR = "([\\w.$]*(?:Error|Exception)\\b.*)";
  private static final String XCODE = "xcode-select --install";
  private static final String STACK_SHIM = "gridsolver-stack.c";

  private static final List<String> GET_GCC =
      List.of("sudo apt install g++", XCODE, "winget install BrechtSanders.WinLibs.POSIX.UCRT");
  private static final String GCC =
      "{tool} -std={standard} -O2 -fsigned-char -DONLINE_JUDGE -DBOJ -Wreturn-type -Wuninitialized -o {program} {sources} {link-stack} {static} -lm";
  private static final String SANITIZERS =
      "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

  /** Standard error has no buffer, and a write for each cell would take a right program's time. */
  private static final String C_PRINTING =
      "{char s_[9999],*p_=s_;for(int n_=n,i_=0;i_<n_*n_;i_++)p_+=sprintf(p_,\" %d\",(int)board[i_/n_][i_%n_]);fprintf(stderr,\"depth %d:%s\\n\",depth,s_);}";

  private static final String C_LIMIT = "{static int c_[64];if(c_[depth&63]++<999)%s}";

  private static final Cause SECURE_FUNCTION =
      new Cause(
          "\\b_?(([fs]?scanf|[fs]?printf|strn?cpy|strcat|f(?:re)?open|memcpy)_s)\\b",
          "language.visual-studio-function");
  private static final Cause WINDOWS_HEADER =
      new Cause(
          "((?:stdafx|pch|conio|[Ww]indows)\\.h)(?:: No such file|' file not found)",
          "language.visual-studio-header");

  static final Language C =
      new Language(
          "C",
          List.of(".c"),
          NO_LEEWAY,
          new Toolchain(
              List.of("gcc", "clang", "cc"),
              "#include <stdio.h>\nint main(void) { puts(\"42\"); }\n",
              GET_GCC),
          // The old judge's GCC only warned of these. Newer ones, and clang, refuse them.
          new BuildCommand(
                  GCC
                      + " -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
                  "{program}",
                  STACK_SHIM)
              .inStandards("gnu11")
              .sanitizedBy(SANITIZERS),
          new CSyntax(),
          new ErrorPatterns("", false, "stack-overflow", "", ""),
          new LanguageHints(
              C_PRINTING,
              C_LIMIT,
              new Cause(
                  "error: '?(?:[a-z_]+|bits/stdc\\+\\+\\.h)(?:: No such|' file not)|using namespace |std::",
                  "language.cpp-as-c"),
              SECURE_FUNCTION,
              WINDOWS_HEADER));

  static final Language CPP =
      new Language(
          "C++",
          List.of(".cpp", ".cc", ".cxx"),
          NO_LEEWAY,
          new Toolchain(
              List.of("g++", "clang++", "c++"),
              "#include <iostream>\nint main() { std::cout << 42; }\n",
              GET_GCC),
          // C++20 reserves names that C++17 programs use. Only clang refuses to narrow a variable.
          new BuildCommand(
                  GCC + " -Wno-narrowing -idirafter gridsolver-include",
                  "{program}",
                  STACK_SHIM,
                  "gridsolver-include/bits/stdc++.h")
              .inStandards("gnu++17", "gnu++2a")
              .sanitizedBy(SANITIZERS),
          new CSyntax(),
          new ErrorPatterns(
              "^terminate called after (.*)|terminating (?:due to|with) (uncaught .*)",
              false,
              "stack-overflow",
              "",
              ""),
          new LanguageHints(C_PRINTING, C_LIMIT, SECURE_FUNCTION, WINDOWS_HEADER));

  static final Language JAVA =
      new Language(
          "Java",
          List.of(".java"),
          new Leeway(2, 1, 2, 16),
          new Toolchain(
              List.of(System.getProperty("java.home") + "/bin/javac", "javac"),
              "class Main { public static void main(String[] words) { System.out.println(42); } }",
              List.of(
                  "sudo apt install default-jdk",
                  "brew install --cask temurin",
                  "winget install EclipseAdoptium.Temurin.25.JDK")),
          new BuildCommand(
                  "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -cp none -d . {sources}",
                  // A young generation sized by the machine would count its garbage as the peak.
                  "{beside-tool}/java {stack} -XX:+UseSerialGC -Xmn64m -Xms128m -Xmx{heap-mb}m -XX:-UsePerfData -Duser.language=en -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {way-home} {entry}")
              // With reserved pages, HotSpot takes gigabytes to look through an overflowing stack.
              .stackSizedBy("-Xss{stack-mb}m -XX:StackReservedPages=0", "JDK_JAVA_OPTIONS"),
          new JavaSyntax(),
          new ErrorPatterns(
              "^Exception in thread \".*\" " + ERROR + "|^Error: (Main method.*)",
              false,
              "StackOverflowError",
              "OutOfMemoryError: Java heap",
              "\\AError: (Could not find or load main class|Unable to access jarfile|LinkageError occurred while loading main class) .*"),
          new LanguageHints(
              "System.err.println(\"depth \" + depth + \" \" + java.util.Arrays.deepToString(board));",
              "{ class C_ { static int[] c = new int[64]; } if (C_.c[depth & 63]++ < 999) %s }"));

  /** Windows has no python3 but the Store's, and its python may be only an offer to get one. */
  static final Language PYTHON =
      python(
          "Python",
          SCRIPT,
          Platform.isWindows() ? List.of("python", "py", "python3") : List.of("python3", "python"),
          List.of("sudo apt install python3", XCODE, "winget install Python.Python.3.13"),
          Optional.of(Message.of("language.try-pypy")));

  static final Language PYPY =
      python(
          "PyPy",
          new Leeway(3, 2, 2, 128),
          List.of("pypy3", "pypy"),
          List.of("sudo apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"),
          Optional.empty());

  static final Language JAVASCRIPT =
      new Language(
          "JavaScript",
          List.of(".js"),
          SCRIPT,
          new Toolchain(
              List.of("node", "nodejs"),
              "console.log(42);",
              List.of(
                  "sudo apt install nodejs",
                  "brew install node",
                  "winget install OpenJS.NodeJS.LTS")),
          new BuildCommand(
                  "{tool} --check {sources}",
                  "{tool} {stack} --max-old-space-size={heap-mb} {source}",
                  "gridsolver-run.cjs")
              .onASmallStack(
                  "{tool} --max-old-space-size={heap-mb} {home}/gridsolver-run.cjs {source} {stack-mb}")
              .stackSizedBy("--stack-size={safe-stack-kb}", ""),
          new JavaScriptSyntax(),
          new ErrorPatterns(
              "^" + ERROR,
              false,
              "Maximum call stack size",
              "heap out of memory",
              "Cannot find module .*(?=(?s:.*)requireStack: \\[])"),
          new LanguageHints(
              "console.error(`depth ${depth}: ${board}`);",
              "if ((globalThis[\"c_\" + depth] = -~globalThis[\"c_\" + depth]) < 999) %s"));

  static final Language RUST =
      new Language(
          "Rust",
          List.of(".rs"),
          NO_LEEWAY,
          new Toolchain(
              List.of("rustc"),
              "fn main() { println!(\"42\"); }",
              Collections.nCopies(3, "https://rustup.rs")),
          new BuildCommand(
                  "{tool} --edition {standard} -O -A warnings -Cstrip=debuginfo -Clink-arg={link-stack} -o {program} {sources}",
                  "{program}",
                  STACK_SHIM)
              .inStandards("2021", "2024"),
          new RustSyntax(),
          new ErrorPatterns(
              "panicked at .*\\R(.*)|^thread .* (has overflowed its stack)",
              false,
              "overflowed its stack",
              "",
              ""),
          new LanguageHints(
              "eprint!(\"{}\", format!(\"depth {} {:?}\\n\", depth, board));",
              "unsafe { static mut C_: [u32; 64] = [0; 64]; C_[depth as usize] += 1; if C_[depth as usize] < 999 { %s } }"));

  /** A file's language is the first that has its ending. */
  static final List<Language> ALL = List.of(C, CPP, JAVA, PYTHON, PYPY, JAVASCRIPT, RUST);

  private Languages() {}

  private static Language python(
      String name,
      Leeway leeway,
      List<String> tools,
      List<String> install,
      Optional<Message> ifSlow) {
    return new Language(
        name,
        List.of(".py"),
        leeway,
        new Toolchain(tools, "print(42)", install),
        new BuildCommand(
                "{tool} -I -X utf8 gridsolver-build.py {sources}",
                "{printed} {source}",
                "gridsolver-build.py",
                "gridsolver-run.py")
            .onASmallStack("{printed} {home}/gridsolver-run.py {source} {stack-mb}"),
        new PythonSyntax(),
        new ErrorPatterns("^" + ERROR, true, "RecursionError", "", "\\A\\S+: can't open file .*"),
        new LanguageHints(
            "print(f\"depth {depth} {board}\", file=__import__(\"sys\").stderr)",
            "if next(globals().setdefault(f\"c_{depth}\", iter([1] * 999)), 0): %s",
            List.of(),
            ifSlow));
  }
}
