import WebKit

protocol Job {
  func run() throws
}

struct CountJob: Job {
  let key: String

  func run() throws { UserDefaults.standard.set(key.count, forKey: "length") }
}

/// Never made from a script message.
struct PreviewJob: Job {
  let key: String

  func run() throws {
    try Data().write(to: FileManager.default.temporaryDirectory.appendingPathComponent(key))
  }
}

func submit(_ job: Job) { try? job.run() }

final class Bridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ sender: WKUserContentController, didReceive m: WKScriptMessage) {
    guard let key = m.body as? String else { return }
    submit(CountJob(key: key))
  }
}
