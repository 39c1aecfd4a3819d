import AppKit

final class AppDelegate: NSObject, NSApplicationDelegate {
  private let commands = ["uptime": "uptime", "disk": "df -h /"]

  func application(_ application: NSApplication, open urls: [URL]) {
    guard let name = urls.first?.host, let command = commands[name] else { return }
    let task = Process()
    task.launchPath = "/bin/bash"
    task.arguments = ["-c", command]
    task.launch()
  }
}
