import AppKit

final class AppDelegate: NSObject, NSApplicationDelegate {
  func application(_ application: NSApplication, open urls: [URL]) {
    guard let link = urls.first,
      let items = URLComponents(url: link, resolvingAgainstBaseURL: false)?.queryItems,
      let branch = items.first(where: { $0.name == "branch" })?.value
    else { return }
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments = ["-c", "git checkout \(branch)"]  // expect: command-injection
    try? process.run()
  }
}
