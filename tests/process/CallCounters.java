import counters.Counters;
import java.util.concurrent.atomic.AtomicInteger;

/** Calls the jar of counters.pas from several threads, and prints the totals and the errors. */
public final class CallCounters {
  public static void main(String[] arguments) throws InterruptedException {
    AtomicInteger errorCount = new AtomicInteger();
    Thread[] threads = new Thread[4];
    for (int index = 0; index < threads.length; index++) {
      int id = index;
      threads[index] = new Thread(() -> {
        for (int call = 1; call <= 10_000; call++) {
          if (Counters.Count(id) != call)
            errorCount.incrementAndGet();
        }
      });
      threads[index].start();
    }
    for (Thread thread : threads)
      thread.join();
    System.out.println(Counters.SharedCount + " " + Counters.LockedCount + " " + errorCount);
  }
}
