import Foundation

final class Watcher: NSObject, URLSessionTaskDelegate {
  private let outdated: [tls_protocol_version_t] = [.TLSv10, .TLSv11]

  func urlSession(_ session: URLSession, task: URLSessionTask, didFinishCollecting metrics: URLSessionTaskMetrics) {
    guard let version = metrics.transactionMetrics.last?.negotiatedTLSProtocolVersion else { return }
    if outdated.contains(version) { session.invalidateAndCancel() }
  }
}
