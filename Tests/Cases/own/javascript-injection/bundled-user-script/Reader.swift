import WebKit

@MainActor func install(in controller: WKUserContentController) throws {
  guard let url = Bundle.main.url(forResource: "reader", withExtension: "js") else { return }
  let source = try String(contentsOf: url, encoding: .utf8)
  controller.addUserScript(
    WKUserScript(source: source, injectionTime: .atDocumentEnd, forMainFrameOnly: true))
}
