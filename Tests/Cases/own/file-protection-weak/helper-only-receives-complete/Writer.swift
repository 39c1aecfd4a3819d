import Foundation

private func mark(_ file: URL, as level: FileProtectionType?) throws {
  guard let level else { return }
  try FileManager.default.setAttributes([.protectionKey: level], ofItemAtPath: file.path)
}

func finish(taxReturn: URL, thumbnail: URL) throws {
  try mark(taxReturn, as: .complete)
  try mark(thumbnail, as: nil)
}
