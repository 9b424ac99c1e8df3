package gridsolver.bench;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.cli.Load;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Sends mixed requests to warm handlers and to {@code serve}, and fails if the heap grows. */
final class LoadBenchmark {
  private static final int REQUESTS = 100_000;
  private static final int ROUNDS = 5;
  private static final double MAX_GROWTH_MB = 2;

  /** The serial collector leaves dead objects in place, except in every fourth full collection. */
  private static final int COLLECTIONS_PER_COMPACTION = 4;

  private interface Sender {
    void send(int requests) throws Exception;
  }

  private LoadBenchmark() {}

  static void run() throws Exception {
    try (Load direct = new Load();
        Load served = new Load()) {
      measure("warm handlers", direct, direct::sendToHandlers);
      measure("serve, 16 clients", served, served::sendToServe);
    }
  }

  private static void measure(String name, Load load, Sender sender) throws Exception {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    long started = System.nanoTime();
    List<Double> heaps = new ArrayList<>();
    for (int count = 0; count < ROUNDS; count++) {
      sender.send(REQUESTS / ROUNDS);
      long least = Long.MAX_VALUE;
      for (int collection = 0; collection < COLLECTIONS_PER_COMPACTION; collection++) {
        memory.gc();
        least = Math.min(least, memory.getHeapMemoryUsage().getUsed());
      }
      heaps.add(Math.round(least / 1e5) / 10.0);
    }
    System.out.printf(
        Locale.ROOT,
        "%s: %d responses checked in %.0f s; MB of heap after each fifth: %s%n",
        name,
        load.checked(),
        (System.nanoTime() - started) / 1e9,
        heaps);
    assertThat(heaps.get(ROUNDS - 1) - heaps.get(0))
        .as("the heap's growth in MB")
        .isLessThan(MAX_GROWTH_MB);
  }
}
