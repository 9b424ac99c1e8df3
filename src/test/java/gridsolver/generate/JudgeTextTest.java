package gridsolver.generate;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.game2048.Board;
import gridsolver.zones.ArrowMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class JudgeTextTest {
  @Test
  void aSquareBoardIsHeadedByItsSide() {
    assertThat(JudgeText.of(Board.of(new long[][] {{2, 0}, {1024, 4}})))
        .isEqualTo("2\n2 0\n1024 4\n");
  }

  @Test
  void anOblongBoardIsHeadedByBothSides() {
    assertThat(JudgeText.of(Board.of(new long[][] {{2, 0, 8}}))).isEqualTo("1 3\n2 0 8\n");
  }

  @Test
  void aMapIsHeadedByRowsThenColumns() {
    assertThat(JudgeText.of(ArrowMap.of(List.of("RDL", "ULU")))).isEqualTo("2 3\nRDL\nULU\n");
  }
}
