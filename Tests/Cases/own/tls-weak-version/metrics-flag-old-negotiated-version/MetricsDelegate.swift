import Foundation

final class MetricsDelegate: NSObject, URLSessionTaskDelegate {
  private let obsolete: [tls_protocol_version_t] = [.TLSv10, .TLSv11]
  private(set) var oldConnections = 0

  func urlSession(_ session: URLSession, task: URLSessionTask, didFinishCollecting metrics: URLSessionTaskMetrics) {
    oldConnections +=
      metrics.transactionMetrics.compactMap(\.negotiatedTLSProtocolVersion).filter(obsolete.contains).count
  }
}
