import Foundation

struct ConnectionReport {
  let metrics: URLSessionTaskTransactionMetrics

  var isOutdated: Bool {
    metrics.negotiatedTLSProtocolVersion == .TLSv10 || metrics.negotiatedTLSProtocolVersion == .TLSv11
  }

  var label: String {
    switch metrics.negotiatedTLSProtocolVersion {
    case .TLSv10?: "TLSv1.0"
    case .TLSv11?: "TLSv1.1"
    default: "Current"
    }
  }
}
