package gridsolver.judge.game2048;

import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.process.RunResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The boards that a program printed on standard error in one run. The first is the input.
 *
 * @param boards each different board, in its {@linkplain Cells#canonical canonical} orientation
 */
record SearchLog(List<Node> nodes, Set<Cells> boards) {
  /** A printed board. Its level is how far its depth is from the first, counted up or down. */
  record Node(int level, Cells board) {}

  /** What a program printed cannot support a trace. */
  static final class NoTraceException extends Exception {
    private static final long serialVersionUID = 1L;
    final String messageKey;

    NoTraceException(String messageKey) {
      this.messageKey = messageKey;
    }
  }

  private static final Pattern DEPTH = Pattern.compile("(?i)depth[ \\t=:]*(-?\\d{1,9})");

  static SearchLog parse(RunResult run, Cells input) throws NoTraceException {
    if (run.errorsCut() || !run.succeeded()) {
      String key = run.errorsCut() ? "game2048.hint.too-much-printed" : "game2048.hint.run-failed";
      throw new NoTraceException(key);
    }
    List<Integer> depths =
        DEPTH
            .matcher(run.errors())
            .results()
            .map(depth -> Integer.valueOf(depth.group(1)))
            .toList();
    if (depths.isEmpty()) {
      throw new NoTraceException("game2048.hint.no-depth");
    }
    String[] texts = DEPTH.split(run.errors(), -1);
    BoardLayout layout =
        BoardLayout.find(texts[1], input)
            .orElseThrow(() -> new NoTraceException("game2048.hint.not-the-input"));
    // A search prints the same few boards over and over.
    Map<String, Optional<Cells>> parsed = new HashMap<>();
    List<Node> nodes = new ArrayList<>();
    int sign = 0;
    for (int index = 0; index < depths.size(); index++) {
      Optional<Cells> read = parsed.computeIfAbsent(texts[index + 1], layout::read);
      Cells board = read.orElseThrow(() -> new NoTraceException("game2048.hint.unreadable"));
      int offset = depths.get(index) - depths.get(0);
      sign = sign == 0 ? Integer.signum(offset) : sign;
      // A board at level 1 is known to come from the input only if no other board is above it.
      if (offset * sign < 0 || (offset == 0 && !board.matches(input))) {
        throw new NoTraceException("game2048.hint.not-the-input");
      }
      nodes.add(new Node(offset * sign, board));
    }
    Stream<Cells> boards = parsed.values().stream().flatMap(Optional::stream);
    return new SearchLog(nodes, boards.map(Cells::canonical).collect(Collectors.toSet()));
  }

  /** The boards one level below the input, in the order printed. */
  List<Cells> children() {
    return nodes.stream().filter(node -> node.level == 1).map(Node::board).toList();
  }

  /** Whether the board was printed, in any orientation. */
  boolean shows(Cells board) {
    return boards.contains(board.canonical());
  }

  /** False for a program that may skip a board because it has printed it before. */
  boolean repeatsBoards() {
    return nodes.stream().map(Node::board).distinct().count() < nodes.size();
  }

  long largestTile(int maxLevel) {
    Stream<Node> within = nodes.stream().filter(node -> node.level <= maxLevel);
    return within.mapToLong(node -> node.board.largest()).max().orElseThrow();
  }

  int deepestLevel() {
    return nodes.stream().mapToInt(Node::level).max().orElseThrow();
  }
}
