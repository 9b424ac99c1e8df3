package gridsolver.judge.process;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinNT;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.win32.StdCallLibrary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run on Windows. The structures that it reads are laid out as in the Windows SDK. */
final class WindowsJob extends ProcessGroup {
  /** The calls that jna-platform lacks. */
  interface Kernel extends Kernel32 {
    @Nullable HANDLE CreateJobObjectW(@Nullable Pointer security, @Nullable Pointer name);

    boolean SetInformationJobObject(HANDLE job, int kind, int[] information, int bytes);

    boolean QueryInformationJobObject(
        HANDLE job, int kind, long[] information, int bytes, @Nullable Pointer written);

    boolean QueryInformationJobObject(
        HANDLE job, int kind, int[] information, int bytes, @Nullable Pointer written);

    boolean AssignProcessToJobObject(HANDLE job, HANDLE process);

    boolean TerminateJobObject(HANDLE job, int exitCode);

    boolean K32GetProcessMemoryInfo(HANDLE process, Pointer counters, int bytes);
  }

  interface Nt extends StdCallLibrary {
    int NtQuerySystemInformation(int kind, Pointer table, int bytes, @Nullable Pointer written);
  }

  private static final Nt NT = Native.load("ntdll", Nt.class);
  private static final Kernel KERNEL = Native.load("kernel32", Kernel.class);
  private static final int WORD = Native.POINTER_SIZE;
  private static final int ACCOUNTING = 1;
  private static final int PROCESS_IDS = 3;
  private static final int EXTENDED_LIMITS = 9;
  private static final int PROCESS_TABLE = 5;
  private static final int PROCESS_TABLE_BYTES = 1 << 20;
  private static final int KILL_ON_CLOSE = 0x2000;
  private static final int DIE_ON_UNHANDLED_EXCEPTION = 0x400;
  private static final int NO_ERROR_DIALOGS = 0x3;
  private static final int MAX_PROCESSES = 1024;
  private static final int TICKS_PER_MILLI = 10_000;
  private static final int EXIT_TIMEOUT_MILLIS = 3000;

  private final HANDLE job;

  /** An open handle keeps a process's counters, and its id, after it has exited. */
  private final Map<Long, HANDLE> processes = new HashMap<>();

  private boolean sampled;

  private WindowsJob(HANDLE job, Process root) {
    super(root, 15);
    this.job = job;
    assign(root.pid());
  }

  static WindowsJob start(ProcessBuilder builder) throws IOException {
    // A child inherits this. A dialog would keep a crashed program alive until its time was up.
    KERNEL.SetErrorMode(NO_ERROR_DIALOGS);
    HANDLE job = KERNEL.CreateJobObjectW(null, null);
    if (job == null) {
      throw new IOException("CreateJobObject error=" + Native.getLastError());
    }
    int[] limits = new int[WORD == 8 ? 36 : 28];
    limits[4] = KILL_ON_CLOSE | DIE_ON_UNHANDLED_EXCEPTION;
    KERNEL.SetInformationJobObject(job, EXTENDED_LIMITS, limits, limits.length * Integer.BYTES);
    try {
      return new WindowsJob(job, builder.start());
    } catch (IOException failure) {
      KERNEL.CloseHandle(job);
      throw failure;
    }
  }

  private void assign(long id) {
    HANDLE process =
        processes.containsKey(id)
            ? null
            : KERNEL.OpenProcess(WinNT.PROCESS_ALL_ACCESS, false, (int) id);
    if (process != null) {
      KERNEL.AssignProcessToJobObject(job, process);
      processes.put(id, process);
    }
  }

  @Override
  List<ResourceUsage> sample() {
    if (!sampled && root.isAlive()) {
      // Java cannot start a process suspended, so it may have had a child before it joined.
      root.descendants().forEach(child -> assign(child.pid()));
    }
    sampled = true;
    int[] ids = new int[2 + MAX_PROCESSES * WORD / Integer.BYTES];
    KERNEL.QueryInformationJobObject(job, PROCESS_IDS, ids, ids.length * Integer.BYTES, null);
    for (int index = 0; index < ids[1]; index++) {
      assign(ids[2 + index * WORD / Integer.BYTES]);
    }
    List<ResourceUsage> usages =
        new ArrayList<>(List.of(new ResourceUsage(ticks() / TICKS_PER_MILLI, null)));
    processes.values().forEach(process -> usages.add(new ResourceUsage(null, peakKb(process))));
    return usages;
  }

  /** The working set is what is resident. The job's own peak counts memory never touched. */
  private static @Nullable Long peakKb(HANDLE process) {
    try (Memory counters = new Memory(8 + 8L * WORD)) {
      counters.clear();
      KERNEL.K32GetProcessMemoryInfo(process, counters, (int) counters.size());
      long peakKb = Pointer.nativeValue(counters.getPointer(8)) / 1024;
      return peakKb == 0 ? null : peakKb;
    }
  }

  /** User and kernel time, that of ended processes too. */
  private long ticks() {
    long[] account = new long[6];
    KERNEL.QueryInformationJobObject(job, ACCOUNTING, account, account.length * Long.BYTES, null);
    return account[0] + account[1] > 0 ? account[0] + account[1] : ticksOfLiveProcesses();
  }

  /** Wine keeps no account for a job, and its GetProcessTimes gives the caller's own times. */
  private long ticksOfLiveProcesses() {
    try (Memory table = new Memory(PROCESS_TABLE_BYTES)) {
      long ticks = 0;
      boolean more =
          NT.NtQuerySystemInformation(PROCESS_TABLE, table, (int) table.size(), null) == 0;
      for (long row = 0; more; row += table.getInt(row)) {
        if (processes.containsKey((long) table.getInt(row + 56 + 3L * WORD))) {
          ticks += table.getLong(row + 40) + table.getLong(row + 48);
        }
        more = table.getInt(row) != 0;
      }
      return ticks;
    }
  }

  @Override
  ResourceUsage kill() {
    try {
      return sample().stream().reduce(ResourceUsage.UNKNOWN, ResourceUsage::max);
    } finally {
      KERNEL.TerminateJobObject(job, 1);
      root.destroyForcibly();
      for (HANDLE process : processes.values()) {
        // Its files cannot be deleted until it has died.
        KERNEL.WaitForSingleObject(process, EXIT_TIMEOUT_MILLIS);
        KERNEL.CloseHandle(process);
      }
      KERNEL.CloseHandle(job);
    }
  }
}
