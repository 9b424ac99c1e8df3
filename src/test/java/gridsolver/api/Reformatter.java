package gridsolver.api;

import gridsolver.game2048.Board;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a grid in one of the many forms that must read as the clean one, by seeded choice. */
public final class Reformatter {
  private final Random random;

  public Reformatter(Random random) {
    this.random = random;
  }

  public String write(Board board) {
    List<List<String>> rows =
        board.toString().lines().map(row -> List.of(row.split(" ", -1))).toList();
    return write(List.of(String.valueOf(board.rows())), rows, separator());
  }

  public String write(ArrowMap map) {
    String alphabet = pick("UDLR", "udlr", "NSWE", "nswe", "^v<>", "↑↓←→");
    List<List<String>> rows =
        IntStream.range(0, map.rows())
            .mapToObj(
                row ->
                    map.row(row)
                        .chars()
                        .mapToObj(arrow -> String.valueOf(alphabet.charAt("UDLR".indexOf(arrow))))
                        .toList())
            .toList();
    List<String> header = List.of(String.valueOf(map.rows()), String.valueOf(map.columns()));
    return write(header, rows, random.nextBoolean() ? "" : separator());
  }

  private String write(List<String> header, List<List<String>> rows, String separator) {
    String quote = pick("", "", "\"", "'");
    String brackets = pick("%s", "%s", "[%s]", "{%s},", "  %s ");
    boolean hasHeader = rows.size() == 1 || random.nextBoolean();
    List<String> lines = new ArrayList<>();
    if (hasHeader) {
      lines.add(pick("", "Input:", "예제 입력 1"));
      lines.add(String.join(separator(), header));
    }
    for (List<String> row : rows) {
      lines.add(
          brackets.formatted(
              row.stream()
                  .map(cell -> quote + cell + quote)
                  .collect(Collectors.joining(separator))));
    }
    if (hasHeader) {
      lines.add(pick("", "=> 16", "answer: 2", "예제 출력 1\n16"));
    }
    return pick("", "\uFEFF") + String.join(pick("\n", "\r\n", "\r", "\n\n", " \r\n"), lines);
  }

  private String separator() {
    return pick(" ", "   ", "\t", ",", ", ", ";", " | ", "\u00A0", "\u3000");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
