import Foundation

/// Maps inputs to outputs on threads with large stacks, taking the inputs in order.
///
/// A parse cannot be cancelled. So a thread that exceeds its time is left behind, to end with the process, and a new
/// one takes its place.
package final class Workers<Input: Sendable, Output: Sendable>: @unchecked Sendable {
  private let inputs: [Input]
  private let work: @Sendable (Input) -> Output
  private let progress: @Sendable (Int) -> Void

  /// Guards the properties below, and is signalled when a thread has finished.
  private let condition: NSCondition = NSCondition()
  private var outputs: [Output?]
  private var next: Int = 0
  private var doneCount: Int = 0
  /// The threads that have neither finished nor been left behind.
  private var busyCount: Int = 0
  /// By input: the thread that is on it, and that thread's time when it began.
  private var running: [Int: (thread: LargeStackThread, start: Double)] = [:]

  private init(
    _ inputs: [Input], progress: @escaping @Sendable (Int) -> Void, work: @escaping @Sendable (Input) -> Output
  ) {
    self.inputs = inputs
    self.work = work
    self.progress = progress
    outputs = Array(repeating: nil, count: inputs.count)
  }

  /// The output for each input, or nil where that took more than `secondsEach` of processor time.
  package static func map(
    _ inputs: [Input], jobs: Int, secondsEach: Double = .infinity,
    progress: @escaping @Sendable (Int) -> Void = { _ in }, work: @escaping @Sendable (Input) -> Output
  ) -> [Output?] {
    // More threads than cores gain nothing, and each reserves a stack.
    let count: Int = min(max(jobs, 1), inputs.count, 2 * ProcessInfo.processInfo.activeProcessorCount)
    return Workers(inputs, progress: progress, work: work).supervise(threads: count, secondsEach: secondsEach)
  }

  private func supervise(threads: Int, secondsEach: Double) -> [Output?] {
    start(threads, of: threads)
    condition.lock()
    defer { condition.unlock() }
    while busyCount > 0 {
      _ = condition.wait(until: Date(timeIntervalSinceNow: 0.1))
      let late: [Int] = running.filter { $0.value.thread.seconds - $0.value.start > secondsEach }.map(\.key)
      for index in late { running.removeValue(forKey: index)?.thread.demote() }
      doneCount += late.count
      busyCount -= late.count
      condition.unlock()
      start(late.count, of: threads)
      condition.lock()
    }
    return outputs
  }

  /// If the system gives no thread at all, the caller does the work.
  private func start(_ count: Int, of total: Int) {
    let job = WorkerPool.Job(work: { self.drain() }, finish: { self.addBusy(-1) })
    addBusy(count)
    let started: Int = (0..<count).count { _ in WorkerPool.shared.start(job, oneOf: total) }
    addBusy(started - count)
    if started == 0 && count > 0 { _ = drain() }
  }

  private func addBusy(_ count: Int) {
    condition.withLock {
      busyCount += count
      condition.signal()
    }
  }

  /// Works until no input is left. False if the thread was left behind.
  private func drain() -> Bool {
    let thread: LargeStackThread = .current
    condition.lock()
    defer { condition.unlock() }
    while next < inputs.count {
      let index: Int = next
      next += 1
      running[index] = (thread, thread.seconds)
      condition.unlock()
      let output: Output = work(inputs[index])
      condition.lock()
      guard running.removeValue(forKey: index) != nil else { return false }
      outputs[index] = output
      doneCount += 1
      progress(doneCount)
    }
    return true
  }
}
