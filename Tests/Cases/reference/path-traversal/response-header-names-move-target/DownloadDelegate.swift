import Foundation

final class DownloadDelegate: NSObject, URLSessionDownloadDelegate {
  private let downloads = URL.documentsDirectory.appendingPathComponent("Downloads")

  func urlSession(
    _ session: URLSession, downloadTask: URLSessionDownloadTask,
    didFinishDownloadingTo location: URL
  ) {
    guard let response = downloadTask.response as? HTTPURLResponse,
      let disposition = response.value(forHTTPHeaderField: "Content-Disposition"),
      let name = disposition.components(separatedBy: "filename=").last
    else { return }
    try? FileManager.default.moveItem(  // expect: path-traversal
      at: location, to: downloads.appendingPathComponent(name))
  }
}
