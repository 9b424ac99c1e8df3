package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class MoveTest {
  @Test
  void lettersAreInTheOrderThatBreaksTies() {
    assertThat(Move.values()).extracting(Move::letter).containsExactly('U', 'D', 'L', 'R');
  }

  @Test
  void readsLettersInEitherCase() {
    assertThat(TestBoards.moves("UDLR")).containsExactly(Move.values());
    assertThat(TestBoards.moves("udlr")).containsExactly(Move.values());
  }

  @Test
  void rejectsOtherLetters() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.of('N'))
        .withMessage("'N' is not a move: use U, D, L or R");
  }
}
