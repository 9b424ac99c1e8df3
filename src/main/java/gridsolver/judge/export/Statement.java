package gridsolver.judge.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** The problems' statements, which the web page shows too. */
public final class Statement {

  private static final Pattern SAMPLE =
      Pattern.compile("```input\n([^`]*)```\\s*```output\n([^`]*)```");

  /** A worked case as a program reads and prints it. Both parts end in a newline. */
  public record Sample(String input, String output) {}

  private Statement() {}

  public static String markdown(int number, String language) {
    return resource("page/statements/" + number + "." + language + ".md");
  }

  static String resource(String path) {
    try {
      return IOUtils.resourceToString("/" + path, UTF_8);
    } catch (IOException missingFromTheJar) {
      throw new UncheckedIOException(missingFromTheJar);
    }
  }

  public static List<Sample> samples(int number) {
    return SAMPLE
        .matcher(markdown(number, "en"))
        .results()
        .map(sample -> new Sample(sample.group(1), sample.group(2)))
        .toList();
  }

  /** A statement in Kattis's LaTeX. It knows only the Markdown that our statements use. */
  static String latex(String markdown) {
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
