package gridsolver.api;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What a text that could not be read looks like, and what to send instead. Reading these forms
 * would take guesswork, so the table is consulted only after a failure.
 */
final class FormatHints {
  private record Hint(Pattern sign, String advice) {
    Hint(String sign, String advice) {
      this(Pattern.compile(sign), advice);
    }
  }

  /** Every pattern matches near the start, and a bound keeps the patterns quick on any text. */
  private static final int SEARCHED_LENGTH = 400;

  private static final List<Hint> TABLE =
      List.of(
          new Hint(
              "^\\s*\"\\s*[{\\[][\\s\\[]*(\\\\n\\s*)*\\\\\"",
              "This is JSON encoded twice, as a JSON string. Encode it once."),
          new Hint(
              "^\\s*['\"]\\{\\s*['\"]?\\w+['\"]?\\s*:",
              "This JSON stands inside quotes, and a shell such as cmd.exe may have removed its own. Save it in a file, and send that."),
          new Hint(
              "^\\S*%(0A|0a|20|22|2C|2c|5B|5b)|^(text|grid)=\\S*\\+",
              "This is URL-encoded, as a form is. Send the grid itself as the body, with no field name."),
          new Hint(
              "\\\\n",
              "The text holds a literal backslash and n. Send real line breaks, as printf or $'...' makes them."),
          new Hint(
              "\\w[\\]>]*\\s*:?=\\s*(new [\\w\\[\\]]+\\s*|vec!)?[\\[{(]|\\w\\(\\s*\\[",
              "This looks like code or a NumPy printout. Send only the rows, from the first bracket to the last."),
          new Hint(
              "^[\\s,;]*0[ \\t,;]+1([ \\t,;]+2\\b.*)?\\R",
              "The first line looks like column labels, as pandas writes them. Leave out the labels and the index, as to_csv(index=False, header=False) does."),
          new Hint(
              "(?m)\\A\\s*(#|//|> |\\* |-- ).*(\\R\\s*\\1.*)+$",
              "Each line starts with the mark of a comment or a quotation. Remove those marks."));

  private FormatHints() {}

  static ApiException addTo(ApiException problem, String text) {
    int from = text.startsWith("\uFEFF") ? 1 : 0;
    String start = text.substring(from, Math.min(text.length(), SEARCHED_LENGTH));
    for (Hint hint : TABLE) {
      if (hint.sign().matcher(start).find()) {
        return problem.withHint(hint.advice());
      }
    }
    return problem;
  }
}
