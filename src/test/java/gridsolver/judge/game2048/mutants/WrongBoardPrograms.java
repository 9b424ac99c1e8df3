package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.BoardProgram.slide;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Wrong 2048 programs by name: those that check knows, and many that it does not. */
public final class WrongBoardPrograms {
  private final Map<String, BoardProgram> programs = new LinkedHashMap<>();
  private final int moves;

  private WrongBoardPrograms(int moves) {
    this.moves = moves;
  }

  public static Map<String, BoardProgram> listed(int moves) {
    WrongBoardPrograms wrong = new WrongBoardPrograms(moves);
    wrong.addRule("merging twice", tiles -> slide(tiles, tiles.length, true));
    wrong.addRule("merging from the wrong end", WrongBoardPrograms::wrongEnd);
    wrong.addRule("no merge across gaps", WrongBoardPrograms::neighboursOnly);
    wrong.add("a board not restored", program -> program.restores = false);
    wrong.add("a move too few", program -> program.moves--);
    wrong.add("a move too many", program -> program.moves++);
    wrong.add(
        "never repeating a direction",
        program -> program.skips = (step, direction) -> direction == step.lastDirection());
    wrong.add("looking only at final boards", program -> program.looksOnlyAtTheEnd = true);
    wrong.addRule("missing the second merge of a line", tiles -> slide(tiles, 1, false));
    wrong.add(
        "skipping a board that was seen with fewer moves left",
        program -> program.forgetsDepth = true);
    List<String> names = List.of("up", "down", "left", "right");
    for (String name : names) {
      wrong.add(
          "never moving " + name,
          program -> program.skips = (step, direction) -> direction == names.indexOf(name));
    }
    return wrong.programs;
  }

  public static Map<String, BoardProgram> unlisted(int moves) {
    WrongBoardPrograms wrong = new WrongBoardPrograms(moves);
    Map<String, UnaryOperator<int[]>> rules = new LinkedHashMap<>();

    rules.put("never merges", tiles -> slide(tiles, 0, false));
    rules.put("leaves the far cell out", tiles -> slideRange(tiles, 0, tiles.length - 1));
    rules.put("leaves the wall cell out", tiles -> slideRange(tiles, 1, tiles.length));
    rules.put("leaves gaps after merging", tiles -> mergeInPlace(slide(tiles, 0, false)));
    rules.put("keeps a stale far cell", WrongBoardPrograms::staleEnd);
    rules.put("merges through a tile", WrongBoardPrograms::jumping);
    rules.put("flags the wrong cell", WrongBoardPrograms::flagOnTheNextTile);
    rules.forEach(wrong::addRuleInEachDirection);
    for (int direction = 0; direction < 4; direction++) {
      wrong.addMistakesOf(direction);
    }
    wrong.add("stops without a merge", program -> program.skips = (step, next) -> !step.merged());
    wrong.add("stops without a gain", program -> program.skips = (step, next) -> !step.grew());
    wrong.add(
        "never turns back",
        program -> program.skips = (step, next) -> next == (step.lastDirection() ^ 1));
    wrong.add(
        "only rising directions",
        program -> program.skips = (step, next) -> next < step.lastDirection());

    wrong.add(
        "loses row 20",
        program ->
            program.reading =
                board -> {
                  if (board.length == 20) {
                    Arrays.fill(board[19], 0);
                  }
                  return board;
                });
    return wrong.programs;
  }

  private void addMistakesOf(int broken) {
    add(
        "skips the last line of " + broken,
        program ->
            program.slide =
                (direction, line, tiles) ->
                    direction == broken && line == tiles.length - 1 ? tiles : slide(tiles));
    add(
        "skips the first line of " + broken,
        program ->
            program.slide =
                (direction, line, tiles) ->
                    direction == broken && line == 0 ? tiles : slide(tiles));
    add(
        "never starts with " + broken,
        program -> program.skips = (step, next) -> step.made() == 0 && next == broken);
    add(
        "never repeats " + broken,
        program -> program.skips = (step, next) -> step.lastDirection() == next && next == broken);
  }

  private void addRuleInEachDirection(String name, UnaryOperator<int[]> rule) {
    addRule(name, rule);
    for (int each = 0; each < 4; each++) {
      int broken = each;
      add(
          name + " in " + broken,
          program ->
              program.slide =
                  (direction, line, tiles) ->
                      direction == broken ? rule.apply(tiles) : slide(tiles));
    }
  }

  private void addRule(String name, UnaryOperator<int[]> rule) {
    add(name, program -> program.slide = (direction, line, tiles) -> rule.apply(tiles));
  }

  private void add(String name, Consumer<BoardProgram> mistake) {
    BoardProgram program = new BoardProgram(moves);
    mistake.accept(program);
    programs.put(name, program);
  }

  public static int[] wrongEnd(int[] tiles) {
    return slide(reversed(slide(reversed(tiles))), 0, false);
  }

  private static int[] reversed(int[] tiles) {
    int[] reversed = new int[tiles.length];
    Arrays.setAll(reversed, place -> tiles[tiles.length - 1 - place]);
    return reversed;
  }

  private static int[] neighboursOnly(int[] tiles) {
    return slide(mergeInPlace(tiles), 0, false);
  }

  private static int[] mergeInPlace(int[] tiles) {
    for (int place = 1; place < tiles.length; place++) {
      if (tiles[place] == tiles[place - 1]) {
        tiles[place - 1] *= 2;
        tiles[place] = 0;
      }
    }
    return tiles;
  }

  private static int[] slideRange(int[] tiles, int from, int to) {
    System.arraycopy(slide(Arrays.copyOfRange(tiles, from, to)), 0, tiles, from, to - from);
    return tiles;
  }

  private static int[] staleEnd(int[] tiles) {
    int[] slid = slide(tiles);
    int last = tiles.length - 1;
    slid[last] = slid[last] == 0 ? tiles[last] : slid[last];
    return slid;
  }

  private static int[] jumping(int[] tiles) {
    for (int place = 0; place < tiles.length; place++) {
      for (int other = place + 1; other < tiles.length; other++) {
        if (tiles[place] != 0 && tiles[place] == tiles[other]) {
          tiles[place] *= 2;
          tiles[other] = 0;
          break;
        }
      }
    }
    return slide(tiles, 0, false);
  }

  /** The tile after a merge is taken for merged too. */
  private static int[] flagOnTheNextTile(int[] tiles) {
    int[] packed = slide(tiles, 0, false);
    for (int place = 1; place < packed.length; place++) {
      if (packed[place] != 0 && packed[place] == packed[place - 1]) {
        packed[place - 1] *= 2;
        packed[place] = 0;
        place += 2;
      }
    }
    return slide(packed, 0, false);
  }
}
