package gridsolver.api.game2048;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Answer;
import gridsolver.api.ApiException;
import gridsolver.game2048.Solution;
import java.io.IOException;

/** The reply to 2048 solve. */
record SolveAnswer(Solution solution, PlayAnswer play) implements Answer {
  @Override
  public boolean proven() {
    return solution.optimal();
  }

  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeNumberField("answer", solution.answer());
    json.writeStringField("moves", PlayAnswer.letters(solution.moves()));
    json.writeBooleanField("optimal", solution.optimal());
    json.writeNumberField("upperBound", solution.upperBound());
    play.writeSteps(json);
  }

  @Override
  public String text() {
    // A bare number has no room for doubt.
    if (solution.answer() < solution.upperBound()) {
      throw ApiException.outOfTime(
          String.format(
              "Time ran out with the answer between %s and %s."
                  + " Raise timeLimitMs, lower maxMoves, or use format json for the best moves so far.",
              solution.answer(), solution.upperBound()));
    }
    return solution.answer() + "\n" + play.drawing();
  }

  @Override
  public String svg() {
    return play.svg();
  }
}
