package gridsolver.judge.run;

import gridsolver.judge.message.Message;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * The settings and resources that all programs judged by one command share.
 *
 * @param threads how many runs of one program may go on at once
 * @param shrinkTime the CPU time that a program may use while its failure is shrunk
 * @param progress receives a message for each step
 */
public record JudgeContext(
    CoreLock cores,
    int threads,
    Duration shrinkTime,
    LongSupplier nanoTime,
    Consumer<Message> progress) {}
