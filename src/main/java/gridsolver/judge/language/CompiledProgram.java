package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import java.util.List;

/**
 * A program that is ready to be judged.
 *
 * @param caveats what this system cannot measure or enforce for it
 */
public record CompiledProgram(Program program, RunLimits limits, List<Message> caveats) {}
