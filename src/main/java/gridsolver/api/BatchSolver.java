package gridsolver.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Solves many cases in one request, sharing its time fairly. A first round gives each case a small
 * part of its share, which settles the easy ones. Later rounds divide what is left among the rest.
 * They share the reply's room too: where it runs out, the longest optional lists are cut first.
 */
final class BatchSolver<G> {
  // A search starts afresh in each round, so a case is tried again only with twice its last time.
  private static final int RETRY_FACTOR = 2;
  private static final int FIRST_ROUND_DIVISOR = 8;

  /** A batch that ends within this time starts no thread. */
  private static final Duration SERIAL_TIME = Duration.ofMillis(30);

  private static final String OPENING = "{\"results\":[";
  private static final String CLOSING = "]}";

  private final Puzzle<G> puzzle;
  private final List<BatchCase> slots = new ArrayList<>();
  private final RequestLimits limits;
  private final RequestLimits serialLimits;
  private long replyBytes;
  private long encodedBytes;
  private volatile int maxOptionalItems = Integer.MAX_VALUE;

  BatchSolver(Puzzle<G> puzzle, List<Request<G>> cases, Options outer, RequestLimits limits) {
    CaseResult.checkOptions(puzzle, outer);
    this.puzzle = puzzle;
    this.limits = limits;
    this.serialLimits = limits.threads() == 1 ? limits : limits.within(SERIAL_TIME);
    // Each result is counted with a comma, and the last has none.
    encodedBytes =
        limits.replyLimit().encodedSize(new ReplyBuffer(ReplyLimit.FILE).append(OPENING + CLOSING))
            - 1;
    for (Request<G> request : cases) {
      slots.add(new BatchCase(request.withDefaults(outer)));
    }
  }

  Reply solve() {
    List<BatchCase> open = round(slots, FIRST_ROUND_DIVISOR);
    while (!open.isEmpty()) {
      open = round(open, 1);
    }
    ReplyBuffer body = new ReplyBuffer(limits.replyLimit()).append(OPENING);
    CaseCounts counts = CaseCounts.NONE;
    for (int index = 0; index < slots.size(); index++) {
      CaseResult result = slots.get(index).result();
      (index == 0 ? body : body.append(",")).append(result.json());
      counts = counts.plus(result.counts());
    }
    return new Reply(Format.JSON, body.append(CLOSING), counts, null);
  }

  /** Gives each case a turn. Returns those that another round could help. */
  private List<BatchCase> round(List<BatchCase> open, int divisor) {
    List<Turn> turns = new ArrayList<>();
    // The first cases run one by one. If one of them is deep, its search uses all the threads.
    while (turns.size() < open.size() && !serialLimits.remaining().isZero()) {
      int index = turns.size();
      turns.add(record(open.get(index).takeTurn(open.size() - index, divisor, limits)));
    }
    List<BatchCase> rest = open.subList(turns.size(), open.size());
    if (!rest.isEmpty()) {
      int lanes = Math.min(limits.threads(), rest.size());
      RequestLimits ofLane = limits.withThreads(limits.threads() / lanes);
      OrderedExecutor.forEach(
          rest.size(),
          lanes,
          index -> rest.get(index).takeTurn((rest.size() - index - 1) / lanes + 1, divisor, ofLane),
          turn -> turns.add(record(turn)));
    }
    List<BatchCase> unproven = new ArrayList<>();
    boolean anyRan = false;
    for (int index = 0; index < open.size(); index++) {
      BatchCase slot = open.get(index);
      anyRan |= turns.get(index).result() != null;
      if (turns.get(index).time().compareTo(slot.wanted()) < 0 && slot.isUnproven()) {
        unproven.add(slot);
      }
    }
    return anyRan ? unproven : List.of();
  }

  /** Takes turns in the cases' order, so that lists are cut alike on any number of threads. */
  private Turn record(Turn turn) {
    if (turn.result != null) {
      turn.slot.lastTime = turn.time;
      turn.slot.replaceResult(turn.result);
      turn.slot.truncateList();
      truncateLists();
    }
    return turn;
  }

  /** Cuts the longest optional lists by a quarter until the results fit, or none is left to cut. */
  private void truncateLists() {
    while (encodedBytes > limits.replyLimit().maxEncodedBytes() && maxOptionalItems > 0) {
      maxOptionalItems = slots.stream().mapToInt(BatchCase::optionalItems).max().orElse(0) * 3 / 4;
      slots.forEach(BatchCase::truncateList);
    }
    limits.replyLimit().check(replyBytes);
  }

  /** A case's share of one round. The result is null if the share was too short to be of use. */
  private record Turn(BatchSolver<?>.BatchCase slot, Duration time, @Nullable CaseResult result) {}

  /** A case, and its best result so far. */
  private final class BatchCase {
    private final Request<G> request;
    private Duration lastTime = Duration.ZERO;
    private @Nullable CaseResult result;

    BatchCase(Request<G> request) {
      this.request = request;
    }

    Duration wanted() {
      return request.options().timeLimit();
    }

    /** Solves in one of {@code shares} equal parts of the time that is left. Changes nothing. */
    Turn takeTurn(int shares, int divisor, RequestLimits limits) {
      long share = limits.remaining().toNanos() / shares;
      boolean getsAll = share >= wanted().toNanos();
      Duration time = getsAll ? wanted() : Duration.ofNanos(share / divisor);
      boolean isOfUse = getsAll || time.toNanos() > lastTime.toNanos() * RETRY_FACTOR;
      return new Turn(this, time, isOfUse ? solve(limits.within(time)) : null);
    }

    private CaseResult solve(RequestLimits limits) {
      try {
        return CaseResult.solve(puzzle, request, limits, maxOptionalItems);
      } catch (ApiException problem) {
        return CaseResult.failed(request.id(), problem, 0);
      }
    }

    void truncateList() {
      if (optionalItems() > maxOptionalItems) {
        replaceResult(solve(limits.within(lastTime)));
      }
    }

    void replaceResult(CaseResult better) {
      count(-1);
      result = better;
      count(1);
    }

    private void count(int sign) {
      if (result != null) {
        replyBytes += sign * (long) result.json().size();
        encodedBytes += sign * (limits.replyLimit().encodedSize(result.json()) + 1);
      }
    }

    int optionalItems() {
      return result == null ? 0 : result.optionalItems();
    }

    boolean isUnproven() {
      return result == null || result.counts().unproven() > 0;
    }

    CaseResult result() {
      if (result != null) {
        return result;
      }
      ApiException problem = request.problem();
      return CaseResult.failed(
          request.id(),
          problem != null
              ? problem
              : ApiException.outOfTime(
                  "Time ran out before this case was reached. Send fewer cases in a batch."),
          0);
    }
  }
}
