import Foundation
import ShrikeEngine
import ShrikeModel

/// Scans on a thread of its own whenever the documents or the disk change, and publishes the diagnostics.
final class Reviewer: @unchecked Sendable {
  /// How often the disk is looked at. Many editors do not report changes to files that they have not opened.
  private static let secondsBetweenLooks: Double = 1
  /// After so many looks without an edit, memory is given back. Until then, each scan uses that of the one before.
  private static let looksBeforeRest: Int = 10
  /// It is also given back after so many scans, whose tables would in time come to touch every gap in the heap.
  private static let scansBeforeRest: Int = 32

  private let connection: Connection
  private let makeScan: @Sendable (String) -> ResidentScan
  /// These two are for the thread that scans.
  private var residents: [Documents.Root: ResidentScan] = [:]
  private var scanCount: Int = 0

  /// Guards the properties below, and is signalled when they change.
  private let condition: NSCondition = NSCondition()
  private var documents: Documents = Documents()
  private var review: Review = Review()
  private var hasNews: Bool = false
  private var isStarted: Bool = false
  private var isStopped: Bool = false

  init(connection: Connection, makeScan: @escaping @Sendable (String) -> ResidentScan) {
    self.connection = connection
    self.makeScan = makeScan
  }

  /// The latest review, and the documents as they are now.
  var state: (review: Review, documents: Documents) { condition.withLock { (review, documents) } }

  func start() {
    guard condition.withLock({ !exchange(&isStarted, with: true) }) else { return }
    let thread = Thread { while let documents: Documents = self.nextWork() { self.scan(documents) } }
    thread.stackSize = 8 << 20
    thread.start()
  }

  /// Nothing is published after this.
  func stop() {
    change { _ in isStopped = true }
  }

  /// Drops the scan that is under way, and starts another.
  func change(_ edit: (inout Documents) -> Void) {
    condition.withLock {
      edit(&documents)
      hasNews = true
      condition.signal()
    }
  }

  private func nextWork() -> Documents? {
    var quietLooks: Int = 0
    while true {
      let isAsked: Bool = condition.withLock {
        if !hasNews { _ = condition.wait(until: Date(timeIntervalSinceNow: Self.secondsBetweenLooks)) }
        return hasNews
      }
      quietLooks += isAsked ? 0 : 1
      if quietLooks == Self.looksBeforeRest, !isAsked { Heap.shrink() }
      guard isAsked || residents.values.contains(where: \.hasDiskChanged) else { continue }
      return condition.withLock {
        hasNews = false
        return isStopped ? nil : documents
      }
    }
  }

  private func scan(_ documents: Documents) {
    scanCount += 1
    if scanCount.isMultiple(of: Self.scansBeforeRest) { Heap.shrink() }
    let roots: [Documents.Root] = documents.roots
    residents = Dictionary(uniqueKeysWithValues: roots.map { ($0, residents[$0] ?? makeScan($0.folder)) })
    var next = Review(of: documents)
    do {
      for root in roots {
        guard let resident: ResidentScan = residents[root] else { continue }
        try next.add(root, with: resident) { self.condition.withLock { self.hasNews } }
      }
    } catch {
      return
    }
    let earlier: Review? = condition.withLock {
      guard !hasNews else { return nil }
      defer { review = next }
      return review
    }
    if let earlier { publish(next, after: earlier) }
  }

  /// An edited document always gets an answer. Any other gets one if its diagnostics differ.
  private func publish(_ next: Review, after earlier: Review) {
    for uri in Set(next.annotations.keys).union(earlier.annotations.keys).union(next.documents.open.keys).sorted() {
      let document: Documents.Document? = next.documents.open[uri]
      let isEdited: Bool =
        document != nil
        && (document?.version != earlier.documents.open[uri]?.version || !earlier.holds(for: uri, in: next.documents))
      guard isEdited || next.diagnostics(for: uri) != earlier.diagnostics(for: uri) else { continue }
      connection.notify(
        "textDocument/publishDiagnostics",
        [
          "uri": .string(uri), "version": document?.version.map(JSON.integer),
          "diagnostics": .array(next.diagnostics(for: uri)),
        ])
    }
    for remark in next.remarks.subtracting(earlier.remarks).sorted() {
      connection.notify("window/logMessage", ["type": 2, "message": .string(remark)])
    }
    for failure in next.failures.subtracting(earlier.failures).sorted() {
      connection.notify("window/showMessage", ["type": 1, "message": .string(failure)])
    }
  }
}
