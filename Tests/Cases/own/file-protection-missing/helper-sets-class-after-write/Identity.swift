import Foundation

func keep(passportScan: Data) throws {
  let file = URL.applicationSupportDirectory.appending(path: "scan.jpg")
  try passportScan.write(to: file)
  try file.lockDown()
}

extension URL {
  func lockDown() throws {
    let attributes: [FileAttributeKey: Any] = [.protectionKey: FileProtectionType.complete]
    try FileManager.default.setAttributes(attributes, ofItemAtPath: path)
  }
}
