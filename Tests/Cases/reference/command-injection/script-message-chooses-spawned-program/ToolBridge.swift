// swift-format-ignore-file: ReplaceForEachWithForLoop

import Darwin
import WebKit

final class ToolBridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let words = message.body as? [String], let program = words.first else { return }
    let arguments = words.map { strdup($0) } + [nil]
    defer { arguments.forEach { free($0) } }
    var child: pid_t = 0
    posix_spawn(&child, program, nil, nil, arguments, nil)  // expect: command-injection
  }
}
