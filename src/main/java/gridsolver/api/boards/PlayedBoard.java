package gridsolver.api.boards;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Answer;
import gridsolver.game2048.Board;
import java.io.IOException;

/** The reply to 2048 play. */
record PlayedBoard(Playback playback) implements Answer {
  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    Board end = end();
    json.writeNumberField("largestTile", end.largestTile());
    Playback.writeGrid(end, json);
    playback.writeSteps(json);
  }

  @Override
  public String text() {
    return end() + playback.drawing();
  }

  @Override
  public String svg() {
    return playback.svg();
  }

  private Board end() {
    return playback.start().play(playback.moves());
  }
}
