package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A short run of the load benchmark's requests, for their answers alone. */
class LoadTest {
  @AutoClose private final Load load = new Load();

  LoadTest() throws IOException {}

  @Test
  void aWarmHandlerAnswersMixedRequestsRightly() {
    load.sendToHandlers(1_000);
    assertThat(load.checked()).isEqualTo(1_000);
  }

  @Test
  void serveAnswersSixteenClientsAtOnce() throws Exception {
    load.sendToServe(480);
    assertThat(load.checked()).isEqualTo(480);
  }
}
