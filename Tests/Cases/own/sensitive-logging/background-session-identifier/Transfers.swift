import Foundation

final class Transfers: NSObject, URLSessionDelegate {
  func urlSessionDidFinishEvents(forBackgroundURLSession session: URLSession) {
    guard let sessionId = session.configuration.identifier else { return }
    NSLog("Transfers are done in %@", sessionId)
  }
}
