import Foundation

struct StrictWriter {
  func write(_ bytes: Data, to file: URL, options requested: Data.WritingOptions) throws {
    var options = requested
    options.remove(.noFileProtection)
    options.remove(.completeFileProtectionUntilFirstUserAuthentication)
    options.insert(.completeFileProtection)
    try bytes.write(to: file, options: options)
  }
}
