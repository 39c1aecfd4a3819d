import Foundation

extension String {
  var payloadFields: [String: Any] {
    let pieces = components(separatedBy: ".")
    guard pieces.count == 3 else { return [:] }
    var text = pieces[1].replacingOccurrences(of: "-", with: "+").replacingOccurrences(of: "_", with: "/")
    while text.count % 4 != 0 { text += "=" }
    guard let bytes = Data(base64Encoded: text) else { return [:] }
    return (try? JSONSerialization.jsonObject(with: bytes)) as? [String: Any] ?? [:]
  }
}
