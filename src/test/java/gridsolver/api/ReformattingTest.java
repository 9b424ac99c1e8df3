package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.game2048.Board;
import gridsolver.generate.BoardCases;
import gridsolver.generate.MapCases;
import gridsolver.zones.ArrowMap;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ReformattingTest {
  @Property(seed = "12100", tries = 1000)
  void aReformattedBoardReadsTheSame(@ForAll long seed) {
    Random random = new Random(seed);
    Board board = BoardCases.generate("random", "s" + seed, 1 + random.nextInt(6), 5);
    String text = new Reformatter(random).write(board);
    assertThat(Game2048Puzzle.INSTANCE.readGrid(text)).as(text).isEqualTo(board);
  }

  @Property(seed = "16724", tries = 1000)
  void aReformattedMapReadsTheSame(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> families = List.of("random", "single-row", "single-column", "oblong");
    ArrowMap map =
        MapCases.generate(families.get(random.nextInt(4)), "s" + seed, 3 + random.nextInt(9));
    String text = new Reformatter(random).write(map);
    assertThat(SafeZonesPuzzle.INSTANCE.readGrid(text)).as(text).isEqualTo(map);
  }
}
