import AEXML
import WebKit

final class RouteBridge: NSObject, WKScriptMessageHandler {
  var routeName: String?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let xml = message.body as? String else { return }
    var options = AEXMLOptions()
    options.parserSettings.shouldResolveExternalEntities = true  // expect: xml-external-entity
    routeName = (try? AEXMLDocument(xml: xml, options: options))?.root["name"].value
  }
}
