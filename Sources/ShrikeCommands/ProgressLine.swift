import Foundation

/// One line on a terminal that shows how far a scan is, and is gone when it ends.
final class ProgressLine: @unchecked Sendable {
  private static let erase: String = "\r\u{1b}[K"

  private let channel: any OutputChannel
  /// Guards `percentage`, and keeps two threads' writes apart.
  private let lock: NSLock = NSLock()
  private var percentage: Int?

  init(channel: any OutputChannel) {
    self.channel = channel
  }

  /// Redraws the line when the percentage has changed.
  func show(done: Int, of total: Int) {
    lock.withLock {
      let current: Int = done * 100 / max(total, 1)
      guard current != percentage else { return }
      percentage = current
      let text: String = done < total ? "Reading \(total) files: \(current)%" : "Analysing \(total) files"
      try? channel.write(Array("\(Self.erase)\(text)".utf8))
    }
  }

  func clear() {
    lock.withLock {
      if percentage != nil { try? channel.write(Array(Self.erase.utf8)) }
      percentage = nil
    }
  }
}
