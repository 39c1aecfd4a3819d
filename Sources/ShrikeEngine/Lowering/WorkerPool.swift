import Foundation

/// Keeps threads between jobs, and gives each job to the oldest that is free.
///
/// The allocator sets memory aside for each thread. So a server's next scan uses the same memory again, where new
/// threads would fill one such area after another.
final class WorkerPool: @unchecked Sendable {
  struct Job: Sendable {
    /// Returns false if its thread has been given up, which then ends without calling `finish`.
    let work: @Sendable () -> Bool
    /// Called once the thread is free again.
    let finish: @Sendable () -> Void
  }

  static let shared: WorkerPool = WorkerPool()

  /// Guards the properties below.
  private let lock: NSLock = NSLock()
  private var threadCount: Int = 0
  /// The threads that wait, by their number.
  private var idle: [Int: DispatchSemaphore] = [:]
  /// What those that were woken are to do.
  private var assigned: [Int: Job] = [:]

  /// Runs a job, one of `count` at once. False if the system gives no thread.
  func start(_ job: Job, oneOf count: Int) -> Bool {
    lock.withLock {
      guard let oldest: Int = idle.keys.min() else {
        threadCount += 1
        assigned[threadCount] = job
        if LargeStackThread.start(oneOf: count, { [number = threadCount] in self.serve(as: number) }) { return true }
        assigned[threadCount] = nil
        return false
      }
      assigned[oldest] = job
      idle.removeValue(forKey: oldest)?.signal()
      return true
    }
  }

  private func serve(as number: Int) {
    Heap.prepareThread()
    // Under a limit on address space, a stack is sized for its job and must not outlast it.
    let wakeUp: DispatchSemaphore? = ResourceLimit.addressSpace == .max ? DispatchSemaphore(value: 0) : nil
    while runJob(as: number, thenAwaiting: wakeUp), let wakeUp { wakeUp.wait() }
  }

  private func runJob(as number: Int, thenAwaiting wakeUp: DispatchSemaphore?) -> Bool {
    guard let job: Job = lock.withLock({ assigned.removeValue(forKey: number) }), job.work() else { return false }
    lock.withLock { idle[number] = wakeUp }
    job.finish()
    return true
  }
}
