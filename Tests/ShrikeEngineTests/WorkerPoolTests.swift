import Foundation
import Testing

@testable import ShrikeEngine

struct WorkerPoolTests {
  /// Runs a job to its end, and gives the number of jobs that its thread has had by then.
  func jobsOfThread(in pool: WorkerPool, isGivenUp: Bool = false) -> Int {
    nonisolated(unsafe) var count = 0
    let done = DispatchSemaphore(value: 0)
    let job = WorkerPool.Job(
      work: {
        count = (Thread.current.threadDictionary["jobs"] as? Int ?? 0) + 1
        Thread.current.threadDictionary["jobs"] = count
        if isGivenUp { done.signal() }
        return !isGivenUp
      }, finish: { done.signal() })
    if pool.start(job, oneOf: 1) { done.wait() }
    return count
  }

  @Test func aThreadServesUntilItIsGivenUp() {
    let pool = WorkerPool()
    let counts = [false, false, true, false, false].map { jobsOfThread(in: pool, isGivenUp: $0) }
    #expect(counts == [1, 2, 3, 1, 2])
  }
}
