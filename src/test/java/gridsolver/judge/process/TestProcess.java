package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A program for every system to run. Its first argument says how it behaves. */
final class TestProcess {
  private TestProcess() {}

  static List<String> command(String... arguments) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(
        List.of(
            "-Xmx400m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            TestProcess.class.getName()));
    words.addAll(List.of(arguments));
    return words;
  }

  /** The class path is too long for a command on Windows, and only ours is needed. */
  static Map<String, String> variables() {
    Stream<String> folders =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    return Map.of(
        "CLASSPATH",
        folders
            .filter(entry -> !entry.endsWith(".jar") || entry.contains("jna"))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator)));
  }

  static ProcessBuilder launch(String... arguments) {
    ProcessBuilder builder = new ProcessBuilder(command(arguments));
    builder.environment().keySet().removeIf(name -> name.contains("JAVA_"));
    builder.environment().putAll(variables());
    return builder;
  }

  /** A process that has died may wait to be reaped, and then has no command. */
  static void awaitDeath(long id) {
    for (int tries = 0;
        ProcessHandle.of(id)
            .filter(ProcessHandle::isAlive)
            .flatMap(process -> process.info().command())
            .isPresent();
        tries++) {
      if (tries == 6000) {
        throw new AssertionError(id + " lives on");
      }
      LockSupport.parkNanos(10_000_000);
    }
  }

  public static void main(String[] arguments) throws Exception {
    switch (arguments[0]) {
      case "echo" -> {
        System.out.println(
            new String(System.in.readAllBytes(), UTF_8)
                + Files.readString(Path.of("./dev/stdin"))
                + arguments[1]);
        System.exit(7);
      }
      case "spin" -> {
        while (true) {
          Thread.onSpinWait();
        }
      }
      case "hoard" -> {
        byte[] hoard = new byte[200 << 20];
        Arrays.fill(hoard, (byte) 1);
        Thread.sleep(100_000L * hoard[0]);
      }
      case "flood" -> {
        while (true) {
          System.out.write(new byte[1 << 16]);
        }
      }
      case "fill" -> {
        Files.write(Path.of("log"), new byte[65 << 20]);
        Thread.sleep(100_000);
      }
      case "debug" -> {
        System.err.print("first");
        for (int megabyte = 0; megabyte < Integer.parseInt(arguments[1]); megabyte++) {
          System.err.write(new byte[1 << 20]);
        }
        Thread.sleep(500);
        System.err.print("last");
        System.out.print("1");
      }
      case "fork" -> System.out.print(new ProcessBuilder(command("sleep")).start().pid());
      case "judge" ->
          new ProcessRunner(Platform.current(), () -> 0, Path.of(arguments[1]))
              .run(
                  launch("sleep", arguments[2]), "", RunLimits.wallTimeOnly(Duration.ofMinutes(2)));
      default -> {
        if (arguments.length > 1) {
          Files.writeString(Path.of(arguments[1]), ProcessHandle.current().pid() + "\n");
        }
        Thread.sleep(100_000);
      }
    }
  }
}
