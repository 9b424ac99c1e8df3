package gridsolver.bench;

import gridsolver.fuzz.ReferenceCheck;
import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.lambda.TestFunction;
import gridsolver.zones.ArrowMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A whole warm invocation that counts a random 1000 x 1000 map, from event bytes to response bytes.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class InvocationBenchmark {
  @Param({"text", "json"})
  public String body;

  private SolveRequest request;

  @Setup
  public void writeEvent() {
    ArrowMap map = MapCases.generate("random", "invocation", 1000);
    String text =
        body.equals("text")
            ? JudgeText.of(map)
            : TestFunction.JSON.valueToTree(Map.of("grid", ReferenceCheck.rows(map))).toString();
    request = new SolveRequest("safe-zones", text, "limit", "0");
  }

  @Benchmark
  public byte[] count() {
    return request.answer();
  }
}
