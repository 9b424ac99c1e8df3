package gridsolver.judge.export;

/** A statement in Kattis's LaTeX. It knows only the Markdown that our statements use. */
final class LatexStatement {
  private LatexStatement() {}

  static String of(String markdown) {
    // The judge prints the samples from data/sample, so only their explanations stay.
    String[] parts = markdown.replaceAll("```(input|output)\n[^`]*```\n+", "").split("```.*\n", -1);
    StringBuilder latex = new StringBuilder();
    for (int index = 0; index < parts.length; index++) {
      boolean isFenced = index % 2 == 1;
      latex.append(
          isFenced
              ? "\\begin{verbatim}\n" + parts[index] + "\\end{verbatim}\n"
              : prose(parts[index]));
    }
    return latex.toString();
  }

  private static String prose(String markdown) {
    return markdown
        .replaceAll("[%&$_{}]", "\\\\$0")
        .replaceAll("`([^`]+)`", "\\\\texttt{$1}")
        .replaceAll("(?m)^# (.+)", "\\\\problemname{$1}")
        .replaceAll("(?m)^## (.+)", "\\\\section*{$1}")
        .replaceAll("(?m)^### (.+)", "\\\\subsection*{$1}")
        .replaceAll("(?m)(^- .+\n)+", "\\\\begin{itemize}\n$0\\\\end{itemize}\n")
        .replaceAll("(?m)^- ", "\\\\item ");
  }
}
