import Foundation

func save(recording: Data, to file: URL) throws {
  #if targetEnvironment(simulator)
    let options = Data.WritingOptions.noFileProtection
  #else
    let options = Data.WritingOptions.completeFileProtection
  #endif
  try recording.write(to: file, options: options)
}
