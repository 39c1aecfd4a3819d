import Foundation

func bytes(of segment: String) -> Data {
  let plain = segment.replacingOccurrences(of: "-", with: "+")
    .replacingOccurrences(of: "_", with: "/")
  let padding = String(repeating: "=", count: (4 - plain.count % 4) % 4)
  return Data(base64Encoded: plain + padding) ?? Data()
}
