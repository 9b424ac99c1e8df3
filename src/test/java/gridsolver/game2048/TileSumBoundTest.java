package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileSumBoundTest {
  @ParameterizedTest
  @CsvSource({
    "0 0, 20, 0",
    "1 0, 20, 1",
    "2 2 4 8, 0, 8",
    "2 2 4 8, 2, 8",
    "2 2 4 8, 3, 16",
    "2 2 4 8, 20, 16",
    "1 2 4 8, 20, 8",
    "1 1 1 1 / 1 1 1 1, 2, 4",
    "1 1 1 1 / 1 1 1 1, 3, 8",
  })
  void allowsWhatPairingUpOneRankAMoveMakes(String rows, int moves, long tile) {
    assertThat(Board.tileOf(new TileSumBound(TestBoards.board(rows)).maxRank(moves)))
        .isEqualTo(tile);
  }

  @Test
  void slackCountsOnlyTilesThatHaveTimeToGrow() {
    TileSumBound sumBound = new TileSumBound(TestBoards.board("1 2 4 8 8"));
    int sixteen = 5;

    assertThat(sumBound.slack(sixteen, 0)).isEqualTo(-16);
    assertThat(sumBound.slack(sixteen, 1)).isZero();
    assertThat(sumBound.slack(sixteen, 2)).isEqualTo(4);
    assertThat(sumBound.slack(sixteen, 20)).isEqualTo(7);
  }
}
