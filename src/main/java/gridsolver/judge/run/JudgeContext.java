package gridsolver.judge.run;

import gridsolver.judge.message.Message;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * What the checks of one command have in common.
 *
 * @param threads how many runs of one program may go on at once
 * @param shrinkTime the CPU time that a program may use while its failure is shrunk
 * @param progress is told what is being done
 */
public record JudgeContext(
    CoreLock cores,
    int threads,
    Duration shrinkTime,
    LongSupplier nanoTime,
    Consumer<Message> progress) {}
