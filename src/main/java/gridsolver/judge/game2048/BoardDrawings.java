package gridsolver.judge.game2048;

import gridsolver.api.game2048.BoardPanels;
import gridsolver.api.game2048.BoardPanels.Panel;
import gridsolver.api.game2048.BoardText;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solution;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.diagnose.Trace.Kind;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Draws a winning game, and the place where a program's boards go wrong. */
final class BoardDrawings {
  private BoardDrawings() {}

  static String solution(Board board, Solution solution, Messages messages) {
    List<Move> moves = solution.moves();
    if (moves.isEmpty()) {
      return messages.format("game2048.report.no-gain", solution.answer()) + "\n";
    }
    List<String> titles = new ArrayList<>(List.of(messages.format("game2048.report.start")));
    for (Move move : moves) {
      String name = messages.format(MoveNames.of(move));
      titles.add(titles.size() + ". " + Character.toUpperCase(name.charAt(0)) + name.substring(1));
    }
    String key = moves.size() == 1 ? "game2048.report.peak-at-once" : "game2048.report.peak";
    String caption = messages.format(key, moves.size(), solution.answer());
    return BoardText.panels(board, moves, titles::get) + "\n" + caption + "\n";
  }

  static String trace(Trace trace, int maxMoves, Messages messages) {
    String move = Objects.requireNonNullElse(trace.move(), "");
    Cells before = trace.before();
    Cells expected = trace.expected();
    List<Panel> panels = new ArrayList<>();
    boolean isNotKept = trace.kind() == Kind.NOT_KEPT;
    String yours = messages.format("game2048.report.yours");
    String title = isNotKept ? yours : messages.format("game2048.report.before");
    long largest = before.largest();
    panels.add(
        panel(title, "", before, (row, column) -> isNotKept && before.at(row, column) == largest));
    // Differences mean something only for a known move, in the input's orientation.
    Cells got = trace.rotated() ? null : trace.got();
    BiPredicate<Integer, Integer> differs =
        (row, column) ->
            expected != null && got != null && expected.at(row, column) != got.at(row, column);
    if (expected != null) {
      panels.add(panel(messages.format("game2048.report.by-the-rules"), move, expected, differs));
    }
    for (Cells printed : trace.printed().stream().limit(Move.values().length).toList()) {
      panels.add(panel(yours, expected == null ? move : "", printed, differs));
    }
    return captions(trace, maxMoves).stream()
            .map(messages::format)
            .collect(Collectors.joining("\n", "", "\n"))
        + BoardPanels.draw(panels);
  }

  private static List<Message> captions(Trace trace, int maxMoves) {
    List<Message> move = directions(Objects.requireNonNullElse(trace.move(), ""));
    List<Message> captions = new ArrayList<>();
    captions.add(
        trace.kind() == Kind.WRONG_MOVE && move.isEmpty()
            ? Message.of("game2048.report.illegal-board")
            : Message.forConstant(
                "game2048.report.", trace.kind(), move, maxMoves, trace.before().largest()));
    if (trace.kind() == Kind.MISSING_MOVE && !trace.printed().isEmpty()) {
      captions.add(Message.of("game2048.report.printed-instead"));
    }
    if (trace.mayNotRestore()) {
      captions.add(Message.of("game2048.report.may-not-restore"));
    }
    if (trace.rotated()) {
      captions.add(Message.of("game2048.report.rotated"));
    }
    if (!trace.path().isEmpty()) {
      captions.add(Message.of("game2048.report.reached-by", directions(trace.path())));
    }
    return captions;
  }

  private static List<Message> directions(String letters) {
    return MoveNames.parse(letters).stream().map(MoveNames::of).toList();
  }

  private static Panel panel(
      String title, String move, Cells cells, BiPredicate<Integer, Integer> highlighted) {
    return new Panel(title, move, List.of(cells.rows()), highlighted);
  }
}
